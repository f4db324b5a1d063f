"""What the Test button finds out about an endpoint."""

from typing import NamedTuple

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.online.chat import LOADING_STAGE, Chat
from qtpuzzles.games.crossword.online.prompts import ask_for_clues
from qtpuzzles.games.crossword.online.sources import Endpoint, Unavailable


class Finding(NamedTuple):
    models: list[str]
    trouble: Unavailable | None = None


def _bare(model: str) -> str:
    """Gemini lists ``models/NAME`` and Ollama ``NAME:latest``. Both answer to ``NAME``."""
    return model.removeprefix("models/").removesuffix(":latest")


def list_models(endpoint: Endpoint, work: Work) -> Finding:
    try:
        return Finding(Chat(endpoint, work).models())
    except Unavailable as trouble:
        return Finding([], trouble)


def try_model(endpoint: Endpoint, work: Work) -> Finding:
    """It waits for a model that is loading, since hanging up makes Ollama give up the load."""
    models, trouble = list_models(endpoint, work)
    if trouble and trouble.reason in ("unreachable", "timeout"):
        return Finding(models, trouble)
    # The list settles nothing else: some servers have none, and some ignore the model's name.
    try:
        # A real request, since a server may answer a greeting and yet refuse a schema.
        ask_for_clues(Chat(endpoint, work), ["moon"], "en", "easy", stage=LOADING_STAGE)
    except Unavailable as trouble:
        return Finding(models, trouble)
    if models and _bare(endpoint.model) not in map(_bare, models):
        return Finding(models, Unavailable("unlisted"))
    return Finding(models)
