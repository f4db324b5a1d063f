"""What stands around the grid while a crossword is solved."""
