"""A course of one lesson."""
