"""Many whole games, in NumPy where the strategies allow."""
