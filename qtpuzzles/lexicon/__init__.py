"""Words and clues in each language. No Qt, no particular game."""
