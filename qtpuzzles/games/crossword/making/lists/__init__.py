"""Crosswords from a list of words and clues: reading the list, and laying its words out."""
