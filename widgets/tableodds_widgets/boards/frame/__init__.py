"""What every board shares: the seats, the games in hand, and the controls."""
