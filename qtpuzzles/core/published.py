"""A puzzle's date of publication, from wherever its file tells it."""

import contextlib
import re
from collections.abc import Iterator
from datetime import date

_MONTHS = (
    *("jan|ene", "feb|fev", "mar", "apr|abr", "may|mai", "jun"),
    *("jul", "aug|ago", "sep|set", "oct|out", "nov", "dec|dic|dez"),
)
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[^\W\d]{{0,7}}\.?"
_YEAR = r"(?P<year>(?:19|20)[0-9]{2})"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|º)?"
_FORMS = (
    rf"(?<![0-9]){_YEAR}[-_.]?(?P<month>[0-9]{{2}})[-_.]?(?P<day>[0-9]{{2}})(?![0-9])",
    rf"\b{_MONTH} {_DAY},? {_YEAR}\b",
    rf"\b{_DAY} (?:de )?{_MONTH},? (?:de )?{_YEAR}\b",
)
_AMERICAN = rf"^(?P<month>[0-9]{{1,2}})/{_DAY}/{_YEAR}$"


def published(stated: str, *names: str) -> str:
    """An ISO date, or nothing. Only a stated date may be month/day/year, as ipuz lays down."""
    forms = [(_AMERICAN, stated), *((form, text) for text in (stated, *names) for form in _FORMS)]
    return next((day for form, text in forms for day in _dates(form, text[:200])), "")


def _dates(form: str, text: str) -> Iterator[str]:
    for found in re.finditer(form, text, re.I):
        name = found["month"].lower()
        month = next((n for n, names in enumerate(_MONTHS, 1) if name in names), name)
        with contextlib.suppress(ValueError):
            yield date(int(found["year"]), int(month), int(found["day"])).isoformat()
