"""Rows of cells from a file or a paste, and the doubts that a reader may have about them."""
