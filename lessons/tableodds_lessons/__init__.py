"""What a lesson is, the course's lessons, and a student's work on them.

The public names are in the stub beside this file. Each is imported on first use,
because checking, marking and copying need no Jupyter.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
