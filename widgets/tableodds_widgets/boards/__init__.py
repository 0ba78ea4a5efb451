"""The frame that all boards share, and a folder for each game."""
