"""Colors in the window."""
