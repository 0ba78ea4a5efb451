"""The lesson editor in a room: its page, its store, and publishing."""
