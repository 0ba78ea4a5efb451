"""Best play with secrets: by state where none is open, and in sequence form where one is."""
