"""Boards and explorers. They give a scene and take actions, and hold no rule.

The public names are in the stub beside this file. Each is imported on first use,
since only a notebook has Jupyter.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
