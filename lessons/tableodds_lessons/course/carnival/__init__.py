"""Is this stall fair? Expected value, and the first day of the carnival."""
