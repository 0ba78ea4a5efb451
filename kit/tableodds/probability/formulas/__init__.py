"""Chances that are unknown, and the formulas that come of them."""
