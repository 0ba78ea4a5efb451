"""Chains and waits whose chances have unknowns in them."""
