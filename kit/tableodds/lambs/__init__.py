"""A card game of lambs and four event boards. Its boards are networkx graphs.

Our copy of its rules breaks off midway, so much of it is house rules. Every result says so.

The public names are in the stub beside this file, and each is imported on first use.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
