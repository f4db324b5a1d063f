"""From a grid: the pane where a constructor sets blocks, fills entries and writes clues."""
