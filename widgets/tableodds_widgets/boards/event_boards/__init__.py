"""The board of the lamb game."""
