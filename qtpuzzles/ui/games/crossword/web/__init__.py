"""A crossword as one web page. Its script and its styles are in resources/web."""
