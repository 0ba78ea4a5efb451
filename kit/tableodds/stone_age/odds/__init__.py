"""Exact odds for one player who builds a hut alone."""
