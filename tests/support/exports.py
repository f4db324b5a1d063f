"""Export files of a test's own making."""

import gzip
import json
from contextlib import closing

from qtpuzzles.core.store import Store
from tests.support.sessions import begin, win


def won_record(folder, game="colors"):
    """A won game, as an export spells it."""
    with closing(Store(folder / "scratch.db")) as store:
        session = begin(store, game)
        win(session)
    return vars(session.play) | {"result": session.result._asdict()}


def copies(record, count):
    return [record | {"id": f"copy-{number}"} for number in range(count)]


def write_export(path, records, **header):
    """A record is a dictionary, or a line as it stands."""
    lines = [{"qtpuzzles": 1, "settings": {}, "recent": {}} | header, *records]
    text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
    path.write_bytes(gzip.compress(text.encode()))
    return path
