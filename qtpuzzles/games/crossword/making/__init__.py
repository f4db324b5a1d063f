"""Making crosswords: a pattern first, its words next, their clues last."""
