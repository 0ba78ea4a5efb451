"""A simulated class, in which a teacher can try every tab alone."""
