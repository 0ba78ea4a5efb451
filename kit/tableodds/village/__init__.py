"""The My First Stone Age board game, alone or combined with the card game.

The public names are in the stub beside this file, and each is imported on first use.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
