"""Write frozen/qt-third-party.txt: the notices of others' code in the Qt that a bundle takes.

PySide6's wheels carry none. They come from Qt's own attribution pages (Debian's qt6-base-doc-html
and qt6-svg-doc-html) and, for Wayland, its qt_attribution.json files (conda-forge's qt6-main).

python packaging/qt_notices.py PAGES_FOLDER WAYLAND_PROTOCOLS_FOLDER
"""

import html
import json
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

TARGET = Path(__file__).resolve().parent / "frozen" / "qt-third-party.txt"
MODULES = ("qtcore", "qtdbus", "qtgui", "qtnetwork", "qtprintsupport", "qtsvg", "qtwidgets")
# Only Android and Qt's own build use these.
UNSHIPPED = re.compile("android|extra-cmake-modules|kwin")
HEADING = """Qt holds code by others. These are its notices, as Qt {version} gives them, for the
modules that qtpuzzles carries. Some of the code is only in one system's Qt.

This software is based in part on the work of the Independent JPEG Group, and of the FreeType Team.
"""
# A text this long is a whole license, which is given once.
SHORTEST_SHARED = 600

Notice = tuple[str, list[str]]


def _plain(markup: str) -> str:
    return textwrap.dedent(html.unescape(re.sub("<[^>]*>", "", markup))).strip("\n")


def from_page(page: str) -> Notice:
    title = re.findall('<h1 class="title">(.*?)</h1>', page)[0]
    body = page.partition('<div class="descr"')[2].partition("<!-- @@@")[0]
    blocks = re.findall(r"<pre.*?</pre>|<p>.*?</p>", body, re.DOTALL)
    # What follows the place of the sources is the copyright and the license.
    start = next(n for n, block in enumerate(blocks) if "sources can be found" in block) + 1
    return _plain(title), [_plain(block) for block in blocks[start:] if "Homepage" not in block]


def from_attributions(path: Path) -> Iterator[Notice]:
    listed = json.loads(path.read_text(encoding="utf-8"), strict=False)
    for entry in listed if isinstance(listed, list) else [listed]:
        holders = entry["Copyright"]
        parts = [holders if isinstance(holders, str) else "\n".join(holders), entry["License"]]
        if name := entry.get("LicenseFile"):
            parts.append((path.parent / name).read_text(encoding="utf-8").strip("\n"))
        yield entry["Name"], parts


def joined(notices: list[Notice]) -> str:
    first_use: dict[str, str] = {}
    lines = []
    for title, parts in notices:
        lines.append(f"==== {title} ====")
        for part in parts:
            first = first_use.setdefault(" ".join(part.split()), title)
            is_given = first != title and len(part) >= SHORTEST_SHARED
            lines.append(f"The text is above, under “{first}”." if is_given else part)
    return re.sub(r"[ \t]+\n", "\n", "\n\n".join(lines) + "\n")


def main(pages_folder: Path, protocols: Path) -> None:
    pages = [
        path.read_text(encoding="utf-8")
        for module in MODULES
        for path in sorted(pages_folder.rglob(f"{module}-attribution-*.html"))
        if not UNSHIPPED.search(path.name)
    ]
    notices = list(map(from_page, pages))
    for path in sorted(protocols.rglob("qt_attribution.json")):
        notices += from_attributions(path)
    heading = HEADING.format(version=re.findall(r"Qt ([\d.]+)</title>", pages[0])[0])
    TARGET.write_text(f"{heading}\n{joined(notices)}", encoding="utf-8")
    print(f"wrote {len(notices)} notices to {TARGET}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
