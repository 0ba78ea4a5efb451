"""How many hits in ten flips? The binomial distribution, spread, and the bell."""
