"""If one of these fails, run packaging/translate.py and finish what it reports."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from qtpuzzles.core.languages import INTERFACE_LANGUAGES

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "translations"
every_language = pytest.mark.parametrize("language", INTERFACE_LANGUAGES)


def messages(path):
    """The forms of each translation, under its context, source text and disambiguation."""
    found = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            key = context.findtext("name"), message.findtext("source"), message.findtext("comment")
            forms = message.findall(".//numerusform") or message.findall("translation")
            found[key] = [form.text or "" for form in forms]
    return found


def shipped_messages(language):
    return messages(FOLDER / f"qtpuzzles_{language}.ts")


def test_no_text_is_unfinished_or_stale(tmp_path):
    copy = shutil.copytree(FOLDER, tmp_path / "translations")
    command = [sys.executable, ROOT / "packaging" / "translate.py", copy]
    updated = subprocess.run(command, capture_output=True, text=True)
    assert (updated.returncode, updated.stdout) == (0, "")
    for language in INTERFACE_LANGUAGES:
        assert messages(copy / f"qtpuzzles_{language}.ts") == shipped_messages(language)


@every_language
def test_placeholders_match(language):
    def placeholders(text):
        return set(re.findall(r"\{[^}]*\}|%L?n|&(?=\w)", text))

    for (_, source, _), forms in shipped_messages(language).items():
        assert all(forms) and placeholders(forms[-1]) == placeholders(source), source
        # A singular may spell its number out.
        assert placeholders(forms[0]) | {"%n"} == placeholders(source) | {"%n"}, source


@every_language
def test_the_compiled_catalog_is_current(language):
    translator = QTranslator()
    assert translator.load(str(FOLDER / "compiled" / f"qtpuzzles_{language}.qm"))
    for (context, source, comment), forms in shipped_messages(language).items():
        counts = (1, 2) if len(forms) > 1 else (-1,)
        compiled = [translator.translate(context, source, comment, count) for count in counts]
        assert compiled == [forms[0], forms[-1]][: len(counts)]
