"""Who is working, where the page that runs the widgets knows it."""

import os

STUDENT = "TABLEODDS_STUDENT"  # the page puts their names here, with commas between partners


def first_names() -> list[str]:
    names = os.environ.get(STUDENT, "").split(",")
    return [words[0] for name in names if (words := name.split())]
