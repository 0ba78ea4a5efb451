"""What a model answers: its solution, its matches, and how they are shown."""
