"""Copying the lessons out, launching Jupyter with its extension, and finding faults."""
