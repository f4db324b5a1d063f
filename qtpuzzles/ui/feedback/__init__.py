"""Telling the player something: speech, sound, notices and dialogs."""
