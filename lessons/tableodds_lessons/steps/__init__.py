"""A lesson, and the widgets that ask its questions and hand it in."""
