"""The board of the Stone Age board game."""
