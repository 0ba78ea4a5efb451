"""The desk's Library: each lesson, its note and its papers, for the teacher alone."""
