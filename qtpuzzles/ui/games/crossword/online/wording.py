"""The words for what the online sources are doing, what they gave, and why they failed."""

from collections import defaultdict

from PySide6.QtCore import QCoreApplication

from qtpuzzles.core.game import Json
from qtpuzzles.core.records import Play
from qtpuzzles.games.crossword.online.sources import HEADLINES, MODEL, MOST_READ, RANDOM
from qtpuzzles.ui.games.crossword.shortcuts import CrosswordKeys


def stage_text(stage: str) -> str:
    return {
        "online-fresh": QCoreApplication.translate("Online", "Gathering fresh words…"),
        "online-grid": QCoreApplication.translate(
            "Online", "Asking the model for a grid…\nIts first answer can take minutes."
        ),
        "online-loading": QCoreApplication.translate(
            "Online", "The model is still loading…\nThis can take minutes."
        ),
        "online-clues": QCoreApplication.translate("Online", "Asking the model for the clues…"),
    }[stage]


def hurry_text() -> str:
    return QCoreApplication.translate("Online", "Play now with built-in clues")


def what_was_used(play: Play) -> str:
    origin, said = play.origin, []
    report = origin["online"]
    if "model" in report:
        said += [_grid_text(origin), _clues_text(origin["model_clues"])]
    if "fresh" in report:
        said.append(_fresh_text(report["fresh"]))
    elif "model" not in report:
        said.append(QCoreApplication.translate("Online", "All the words and clues are built in."))
    total = len(play.puzzle["entries"])
    return " ".join(filter(None, said)).format(model=report.get("model"), total=total)


def _grid_text(origin: Json) -> str:
    if origin.get("repaired"):
        return QCoreApplication.translate(
            "Online", "The model made the grid, and the app repaired it."
        )
    return {
        "model": QCoreApplication.translate("Online", "The model made the grid."),
        "drawn": QCoreApplication.translate("Online", "The grid is built in."),
        "random": QCoreApplication.translate("Online", "The grid is random."),
    }.get(origin["grid"], "")


def _clues_text(count: int) -> str:
    if not count:
        return QCoreApplication.translate("Online", "The model didn’t write any of the clues.")
    # The text is formatted again, and the key may be a brace.
    key = CrosswordKeys.BANK_CLUES.mention().replace("{", "{{").replace("}", "}}")
    #: {model} is the name of a language model.
    text = QCoreApplication.translate(
        "Online", "Clues by {model}: {count} of {total} ({key} shows the built-in ones)."
    )
    return text.replace("{count}", str(count)).replace("{key}", key)


def _fresh_text(counts: Json) -> str:
    texts = {
        "headline": QCoreApplication.translate("Online", "Words from headlines: {count}."),
        "wikipedia": QCoreApplication.translate("Online", "Words from Wikipedia: {count}."),
    }
    said = " ".join(text.format(count=counts[key]) for key, text in texts.items() if counts[key])
    return said or QCoreApplication.translate("Online", "None of the fresh words fit the grid.")


def fallbacks(report: Json) -> list[str]:
    """A line for each cause, with the parts that it struck."""
    names = {
        #: These six name the source that failed, as in “Headlines — The reply was empty.”
        MODEL: QCoreApplication.translate("Online", "Model"),
        "grid": QCoreApplication.translate("Online", "Model’s grid"),
        "clues": QCoreApplication.translate("Online", "Model’s clues"),
        HEADLINES: QCoreApplication.translate("Online", "Headlines"),
        RANDOM: QCoreApplication.translate("Online", "Random articles"),
        MOST_READ: QCoreApplication.translate("Online", "Most-read articles"),
    }
    saved = QCoreApplication.translate("Online", "Used words saved earlier instead.")
    struck = defaultdict(list)
    for trouble in report["troubles"]:
        text = cause(trouble)
        struck[f"{text} {saved}" if trouble.get("cached") else text].append(names[trouble["part"]])
    if count := report.get("discarded"):
        text = QCoreApplication.translate("Online", "Missing or rejected: {count} of {total}.")
        struck[text.format(count=count, total=report["asked"])].append(names["clues"])
    return [f"{', '.join(parts)} — {text}" for text, parts in struck.items()]


def cause(trouble: Json) -> str:
    reason = trouble["reason"]
    text = (_server_causes() | _model_causes() | _content_causes())[reason]
    if reason in ("error", "busy", "proxy-refused") and trouble.get("status", 200) != 200:
        return f"{text.removesuffix('.')} (HTTP {trouble['status']})."
    return text


def _server_causes() -> dict[str, str]:
    return {
        "hurried": QCoreApplication.translate("Online", "You chose not to wait."),
        "bad-address": QCoreApplication.translate(
            "Online", "Enter the full address, starting with http:// or https://."
        ),
        "secret-in-address": QCoreApplication.translate(
            "Online", "The address can’t include a password or a key."
        ),
        "unreachable": QCoreApplication.translate(
            "Online", "Can’t reach the server. Check the address, and that the server is running."
        ),
        "insecure": QCoreApplication.translate("Online", "Couldn’t make a secure connection."),
        "untrusted": QCoreApplication.translate(
            "Online",
            "The server’s certificate is expired, for another name, or from an authority that "
            "this computer doesn’t trust.",
        ),
        "bad-certificate-file": QCoreApplication.translate(
            "Online",
            "The environment variable SSL_CERT_FILE doesn’t point to a readable certificate file.",
        ),
        "bad-proxy": QCoreApplication.translate(
            "Online", "This computer’s proxy setting must be an http:// or https:// address."
        ),
        "proxy-unreachable": QCoreApplication.translate(
            "Online", "Couldn’t connect through the proxy. Check this computer’s proxy setting."
        ),
        "proxy-login": QCoreApplication.translate(
            "Online", "The proxy needs a valid user name and password."
        ),
        "proxy-refused": QCoreApplication.translate(
            "Online", "The proxy blocked the request or couldn’t reach the server."
        ),
        "timeout": QCoreApplication.translate("Online", "The server didn’t answer in time."),
        "dropped": QCoreApplication.translate("Online", "The connection dropped."),
        "too-large": QCoreApplication.translate("Online", "The reply was too large."),
        "redirect": QCoreApplication.translate(
            "Online", "The server redirects to another address. Use that address instead."
        ),
        "web-page": QCoreApplication.translate(
            "Online", "The server sent a web page instead of data."
        ),
        "not-found": QCoreApplication.translate("Online", "Nothing was found at that address."),
        "busy": QCoreApplication.translate("Online", "The server is busy or limiting requests."),
        "resting": QCoreApplication.translate(
            "Online", "The server asked to wait before the next request."
        ),
        "error": QCoreApplication.translate("Online", "The server reported an error."),
    }


def _model_causes() -> dict[str, str]:
    return {
        "missing-v1": QCoreApplication.translate(
            "Online", "Try adding /v1 to the end of the address."
        ),
        "unknown-model": QCoreApplication.translate(
            "Online",
            "The server doesn’t have a model with that name. Install it, or choose another.",
        ),
        "unlisted": QCoreApplication.translate(
            "Online",
            "The server answered, but doesn’t list that model, so it may use a different one.",
        ),
        "loading": QCoreApplication.translate("Online", "The model is still loading."),
        "no-memory": QCoreApplication.translate(
            "Online", "The server doesn’t have enough memory for this model. Try a smaller one."
        ),
        "needs-key": QCoreApplication.translate("Online", "The server needs an API key."),
        "bad-key": QCoreApplication.translate("Online", "The server rejected the API key."),
        "no-credit": QCoreApplication.translate(
            "Online", "Your account with this service has no credit or quota left."
        ),
        "key-not-kept": QCoreApplication.translate(
            "Online",
            "The key wasn’t saved, because the system keyring is turned off. Instead, set the "
            "environment variables QTPUZZLES_API_KEY and QTPUZZLES_API_ENDPOINT to the key and "
            "its address.",
        ),
        "odd-key": QCoreApplication.translate(
            "Online", "The API key has spaces or invalid characters. Try copying it again."
        ),
        "no-keyring": QCoreApplication.translate(
            "Online",
            "The system keyring is locked or missing. Instead, set the environment variables "
            "QTPUZZLES_API_KEY and QTPUZZLES_API_ENDPOINT to the key and its address.",
        ),
    }


def _content_causes() -> dict[str, str]:
    return {
        "cut-off": QCoreApplication.translate("Online", "The reply was cut off."),
        "malformed": QCoreApplication.translate("Online", "The reply was in the wrong format."),
        "prose": QCoreApplication.translate("Online", "The reply was plain text instead of data."),
        "empty": QCoreApplication.translate("Online", "The reply was empty."),
        "thinking": QCoreApplication.translate(
            "Online",
            "The model used up its reply on thinking. Turn its thinking off on the server, or "
            "choose another model.",
        ),
        "declined": QCoreApplication.translate("Online", "The model declined to answer."),
        "unusable": QCoreApplication.translate(
            "Online", "The model’s grid couldn’t be repaired and filled."
        ),
        "not-a-feed": QCoreApplication.translate("Online", "The reply wasn’t an RSS or Atom feed."),
        "other-language": QCoreApplication.translate(
            "Online", "The feed isn’t in the puzzle’s language."
        ),
        "no-words": QCoreApplication.translate("Online", "The reply had no usable words."),
    }
