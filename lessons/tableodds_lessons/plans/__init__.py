"""A lesson as a value, and what a course adds to it. Nothing here reads or runs a notebook."""
