"""Each game in the window, and the contract between them and the shell."""
