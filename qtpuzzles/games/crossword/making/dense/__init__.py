"""Grids in which nearly every letter is crossed: the newspaper styles, and a player's draft."""
