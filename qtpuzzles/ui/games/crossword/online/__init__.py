"""The crossword's online sources in the window. Loaded by Preferences, or when one is on."""
