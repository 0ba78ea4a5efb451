"""The one importer, which makes a ``Plan`` of a notebook, ours or anybody's.

``outline`` reads its steps, ``trying`` runs it to find what each shows, and ``set_up`` takes the
questions out of a teacher's own. Nothing after these reads a notebook's source.
"""
