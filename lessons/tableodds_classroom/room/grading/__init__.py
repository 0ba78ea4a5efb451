"""The teacher's side of set work: setting it, marking it by hand, and the gradebook."""
