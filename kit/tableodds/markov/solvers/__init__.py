"""The arithmetic on a chain's links, exact and in floating point."""
