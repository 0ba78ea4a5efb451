"""The board for a game that has no drawn one."""
