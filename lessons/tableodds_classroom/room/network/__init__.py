"""How students reach the room: its addresses, its certificate, and what it listens on."""
