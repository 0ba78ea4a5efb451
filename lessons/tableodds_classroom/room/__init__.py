"""The live classroom: its store, its server and its pages."""
