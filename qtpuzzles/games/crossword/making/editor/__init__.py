"""Building a crossword in a grid: its document, its faults, and the words that could go in it."""
