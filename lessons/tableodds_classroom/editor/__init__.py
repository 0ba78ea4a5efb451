"""What the lesson editor works out: copies, faults, previews, and what a change does to answers."""
