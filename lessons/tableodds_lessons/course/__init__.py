"""The course: a folder for each lesson, with its notebook, its questions and its note."""
