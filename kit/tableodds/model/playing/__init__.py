"""A model as a game that is played move by move."""
