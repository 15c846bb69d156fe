"""Answers questions about card games by playing millions of them.

__init__.pyi lists the public API; the modules behind it may change. Each name loads on first use, so that importing
tapete is instant and compiles nothing.
"""

import lazy_loader

__version__ = "0.1.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
