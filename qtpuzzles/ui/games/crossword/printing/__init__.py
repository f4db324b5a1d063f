"""A crossword on paper, in a PDF or as a picture."""
