"""What a table of a chain means: a matrix, a list of edges, or observed sequences."""
