"""A chain as a diagram and as a matrix."""
