"""The event boards as networkx graphs, and the questions that they answer."""
