"""A student's work: its record, its file format, merging and storage. It needs no Jupyter."""
