"""Exact odds of the cards and of the events."""
