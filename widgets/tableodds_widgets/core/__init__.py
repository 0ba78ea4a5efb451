"""What every widget is built on, in Python and on the page."""
