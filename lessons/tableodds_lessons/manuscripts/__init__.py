"""A lesson as a teacher writes it in the editor. It is data, and it becomes a notebook."""
