"""How long until the first hit? The geometric distribution."""
