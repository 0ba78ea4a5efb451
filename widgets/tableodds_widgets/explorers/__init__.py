"""Experiments, charts and graphs to handle. They know no lesson."""
