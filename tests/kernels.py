"""Kernels that start whatever other tests are doing.

Jupyter picks a kernel's five TCP ports and lets go of them before the kernel binds them. If another
process takes one meanwhile, the kernel never answers. So they talk through Unix sockets instead.
"""

import os
import weakref
from tempfile import TemporaryDirectory

OWN_SOCKETS = {"transport": "ipc"} if os.name == "posix" else {}


def short_folder():
    """A socket lies beside its connection file, and its path has room for 100 characters."""
    return TemporaryDirectory(dir="/tmp" if OWN_SOCKETS else None)


def kernel_manager(**options):
    from jupyter_client import KernelManager

    folder = short_folder()
    manager = KernelManager(connection_file=f"{folder.name}/kernel.json", **OWN_SOCKETS, **options)
    weakref.finalize(manager, folder.cleanup)
    return manager
