"""The languages of the puzzles and of the interface, and which one the system asks for."""

import locale
import os
import sys
from collections.abc import Container, Iterable

LANGUAGES = {"en": "English", "es": "Español", "pt": "Português"}
"""The languages of the puzzles: each one's code and its own name for itself."""
INTERFACE_LANGUAGES = {**LANGUAGES}
"""These need only a translation, and no words or clues."""
REGIONS = {"pt": "pt_BR"}


def best_language(locale_names: Iterable[str], spoken: Container[str] = LANGUAGES) -> str:
    """The first of names such as ``pt_BR.UTF-8`` or ``es-MX`` that is spoken, else English."""
    codes = (name.replace("-", "_").split("_")[0].split(".")[0].lower() for name in locale_names)
    return next((code for code in codes if code in spoken), "en")


def system_language() -> str:
    """The system's language, found without Qt."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return best_language(value.split(":"))
    names: list[str] = []
    if sys.platform == "win32":
        import ctypes

        identifier = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        names.append(locale.windows_locale.get(identifier, ""))
    return best_language([*names, locale.getlocale()[0] or ""])
