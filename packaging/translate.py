"""Bring the .ts files up to date with the source, and compile them.

    python packaging/translate.py [CATALOGUE...]

Translate whatever it reports as unfinished, in Qt Linguist or a text editor, and run it again.
"""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

from qtpuzzles.core.languages import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
UI = ROOT / "qtpuzzles" / "ui"
SOURCE_LANGUAGE = "en"
REGIONS = {"pt": "pt_BR"}


def catalogue_of(source: Path) -> str:
    if source.parent == UI:
        return "shell"
    if source.parent.name == "online":
        return "online"
    if source.parent.name == "crossword" and source.stem.startswith("form"):
        return "crosswordform"
    if source.stem.startswith(("print", "exporting", "file_")):
        return "crosswordfiles"
    return source.relative_to(UI).parts[0]


def run_tool(name: str, *arguments: object) -> None:
    tool = shutil.which(f"pyside6-{name}", path=sysconfig.get_path("scripts"))
    subprocess.run([tool or f"pyside6-{name}", "-silent", *map(str, arguments)], check=True)


def update(catalogue: str, language: str, folder: Path) -> list[str]:
    """Returns the source texts that still want a translation."""
    sources = [path for path in sorted(UI.rglob("*.py")) if catalogue_of(path) == catalogue]
    texts = folder / f"{catalogue}_{language}.ts"
    # English needs only its plural forms.
    only = ["-pluralonly"] if language == SOURCE_LANGUAGE else []
    target = ["-target-language", REGIONS.get(language, language)]
    run_tool(
        "lupdate", "-no-obsolete", "-locations", "none", *only, *target, *sources, "-ts", texts
    )
    run_tool("lrelease", texts, "-qm", folder / "compiled" / f"{texts.stem}.qm")
    return [
        message.findtext("source", "")
        for message in ElementTree.parse(texts).iter("message")
        if message.find("translation[@type='unfinished']") is not None
    ]


def main() -> int:
    status = 0
    for catalogue in sys.argv[1:] or sorted(set(map(catalogue_of, UI.rglob("*.py")))):
        for language in LANGUAGES:
            for text in update(catalogue, language, ROOT / "translations"):
                print(f"unfinished in {catalogue}_{language}.ts: {text}")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
