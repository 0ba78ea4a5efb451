"""Does a miss change the odds? Conditioning and independence, with cards against a die."""
