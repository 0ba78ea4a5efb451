"""The words of the syllabus, each with its meaning and a picture."""
