"""Whether any online source is on, known without loading their code."""

from qtpuzzles.core.settings import Setting

SOURCES_ON = Setting[list[object]]("crossword/online", [])
"""The online sources that are on. While there are none, their code is not loaded."""
RUN_SOURCES = "crossword-sources"
"""A property of the shell: the online sources that the command line named."""
