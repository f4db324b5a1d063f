"""Crossword in the window."""
