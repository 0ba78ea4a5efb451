"""Why does the rulebook remove five cards? Getting stuck, by counting and by pigeonholes."""
