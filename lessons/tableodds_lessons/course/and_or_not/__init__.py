"""Which lambs are fun, or strong? Venn diagrams, set notation and frequency trees."""
