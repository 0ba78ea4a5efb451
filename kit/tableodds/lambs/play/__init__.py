"""The game itself: its rules, its positions, what a player sees, and ways to play."""
