"""The game itself: its rules, its positions, what the players see, and a way to play."""
