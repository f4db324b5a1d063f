"""The optional sources of a crossword: a language model, headlines and Wikipedia.

This is the only code that opens a connection. It is imported only when a source is wanted.
"""
