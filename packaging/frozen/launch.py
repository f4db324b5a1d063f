"""Where the frozen app starts."""

import os
import sys
from pathlib import Path

from qtpuzzles.__main__ import main

if sys.platform == "linux":
    # The loader has read it by now, and a browser opened from a link must not get our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

if report := os.environ.get("QTPUZZLES_PROBE"):
    import probe

    probe.attach(Path(report), os.environ.get("QTPUZZLES_TOUR", ""))

sys.exit(main())
