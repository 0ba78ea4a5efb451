"""Run a step along every path, and make a graph of the game."""
