"""Questions, and how an answer to one is read and checked. Nothing here needs Jupyter."""
