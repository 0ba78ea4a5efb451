"""A lone figure's exact odds, and what Martin changes."""
