"""Best play on a listed graph: proven bounds first, then exact values."""
