"""Exact odds for two random movers who share the circle."""
