"""The room's files: its database, where that lies while it is open, and its backups."""
