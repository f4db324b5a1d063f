"""Making a crossword from a list: a table of words and clues, and their grid beside it."""
