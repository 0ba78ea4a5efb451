"""A chain's links: where they come from, and which states they join."""
