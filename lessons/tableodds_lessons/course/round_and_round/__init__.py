"""Round and round: Martin's walk as a Markov chain."""
