"""What a table of a class's results means."""
