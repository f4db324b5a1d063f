"""The lowest score and the banned words. Each language has its own, kept with the settings."""

from qtpuzzles.core.settings import Setting, Settings
from qtpuzzles.games.crossword.making.dense.draft import Terms

SCORES = range(1, 101)


def _settings(language: str) -> tuple[Setting[int], Setting[list[str]]]:
    key = f"crossword/editor/{language}"
    return Setting(f"{key}/lowest_score", SCORES[0], SCORES), Setting(f"{key}/banned", [])


def read_terms(settings: Settings, language: str) -> Terms:
    lowest, banned = _settings(language)
    return Terms(settings[lowest], tuple(w for w in settings[banned] if isinstance(w, str)))


def keep_terms(settings: Settings, language: str, terms: Terms) -> None:
    lowest, banned = _settings(language)
    settings.update({lowest.key: terms.lowest_score, banned.key: sorted(set(terms.banned))})
