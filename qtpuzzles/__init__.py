"""Words, Colors and Crossword for the desktop.

The command line and the names in ``__all__`` are the public surface; every submodule is private.
"""

__all__ = ["__version__"]
__version__ = "1.1.0"
