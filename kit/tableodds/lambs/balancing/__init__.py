"""Test by simulation whether a set of rules makes a fair and lively game."""
