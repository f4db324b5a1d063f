"""Bring the .ts files up to date with the source, and compile them.

    python packaging/translate.py [FOLDER]

Translate whatever it reports as unfinished, in Qt Linguist or a text editor, and run it again.
"""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

from qtpuzzles.core.languages import INTERFACE_LANGUAGES, REGIONS

ROOT = Path(__file__).resolve().parent.parent
SOURCE_LANGUAGE = "en"


def run_tool(name: str, *arguments: object) -> None:
    tool = shutil.which(f"pyside6-{name}", path=sysconfig.get_path("scripts"))
    subprocess.run([tool or f"pyside6-{name}", "-silent", *map(str, arguments)], check=True)


def update(language: str, folder: Path) -> list[str]:
    """Returns the source texts that still want a translation."""
    texts = folder / f"qtpuzzles_{language}.ts"
    options = ["-no-obsolete", "-locations", "none", "-extensions", "py"]
    options += ["-target-language", REGIONS.get(language, language)]
    # English needs only its plural forms.
    options += ["-pluralonly"] if language == SOURCE_LANGUAGE else []
    run_tool("lupdate", *options, ROOT / "qtpuzzles" / "ui", "-ts", texts)
    # A running app has the old file mapped, and would crash if it were rewritten in place.
    draft = folder / "compiled" / f"{texts.stem}.part"
    run_tool("lrelease", texts, "-qm", draft)
    draft.replace(draft.with_suffix(".qm"))
    return [
        message.findtext("source", "")
        for message in ElementTree.parse(texts).iter("message")
        if message.find("translation[@type='unfinished']") is not None
    ]


def main() -> int:
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "translations"
    status = 0
    for language in INTERFACE_LANGUAGES:
        for text in update(language, folder):
            print(f"unfinished in {language}: {text}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
