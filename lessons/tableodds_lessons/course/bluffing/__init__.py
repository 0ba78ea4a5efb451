"""When should you bluff? Mixed strategies."""
