"""Is memory worth it, and is going first? Strategies, intervals, and planning ahead."""
