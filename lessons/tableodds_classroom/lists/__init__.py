"""Class lists: reading them, and matching typed names to them."""
