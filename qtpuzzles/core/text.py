"""Text that came from a file, made safe to show among the app's own words."""

import re

# Direction overrides, embeddings and isolates would reorder whatever follows them.
_UNSEEN = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain_line(text: str) -> str:
    return " ".join(_UNSEEN.sub("", " ".join(text.split())).split())
