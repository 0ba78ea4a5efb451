"""What a teacher reads and prints: notes, solutions, worksheets, homework and tests."""
