"""Crossword files: ``reading`` opens one, and ``writing`` saves one."""
