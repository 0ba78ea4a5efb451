"""Design a fair game: change the rules, and defend the result."""
