"""Play tabletop games, ask them questions of chance, and get exact answers.

The public names are in the stub beside this file. Each is imported on first use,
so that a command pays only for what it needs.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
