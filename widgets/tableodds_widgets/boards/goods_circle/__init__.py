"""The board of the Stone Age card game."""
