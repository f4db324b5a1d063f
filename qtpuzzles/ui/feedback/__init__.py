"""Telling the player something: speech, notices and dialogs."""
