"""Which board feeds which? The deck graph of the lamb game."""
