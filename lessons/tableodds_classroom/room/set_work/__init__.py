"""Work that a teacher sets. The room draws its questions, keeps its clock, and marks it."""
