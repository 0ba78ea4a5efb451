"""The game itself: its rules, its positions, and what the players see."""
