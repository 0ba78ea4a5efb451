"""What is Guff worth? Or, not, and at least one."""
