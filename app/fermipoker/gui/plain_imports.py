"""Loads PySide quickly, and keeps it from slowing down every import that comes after it."""

import builtins
import os
import sys
from contextlib import ExitStack
from importlib import import_module


def load_pyside() -> None:
    """PySide wraps `import` to serve `__feature__` and `import *`, and reads each module's source.

    The program uses neither, so Python's own function is put back.
    """
    with ExitStack() as afterwards:
        if sys.platform == "linux":  # links each of Qt's functions at its first call, not all now
            afterwards.callback(sys.setdlopenflags, sys.getdlopenflags())
            sys.setdlopenflags(os.RTLD_LAZY)
        plain = builtins.__import__
        import_module("PySide6")
        builtins.__import__ = plain
        import_module("PySide6.QtWidgets")
