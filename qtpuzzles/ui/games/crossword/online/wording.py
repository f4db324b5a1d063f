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
        return QCoreApplication.translate("Online", "The grid is the model’s, repaired.")
    return {
        "model": QCoreApplication.translate("Online", "The grid is the model’s."),
        "drawn": QCoreApplication.translate("Online", "The grid is a built-in one."),
        "random": QCoreApplication.translate("Online", "The grid is a random one."),
    }.get(origin["grid"], "")


def _clues_text(count: int) -> str:
    if not count:
        return QCoreApplication.translate("Online", "No clue is the model’s.")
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
    return said or QCoreApplication.translate("Online", "No fresh word fitted the grid.")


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
    saved = QCoreApplication.translate("Online", "Words saved earlier stood in.")
    struck = defaultdict(list)
    for trouble in report["troubles"]:
        text = cause(trouble)
        struck[f"{text} {saved}" if trouble.get("cached") else text].append(names[trouble["part"]])
    if count := report.get("discarded"):
        text = QCoreApplication.translate(
            "Online", "Missing, or discarded by the checks: {count} of {total}."
        )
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
            "Online", "The address must be a whole one, starting with http:// or https://."
        ),
        "secret-in-address": QCoreApplication.translate(
            "Online", "An address with a password or a key in it is not accepted."
        ),
        "unreachable": QCoreApplication.translate(
            "Online", "The server is not running, or cannot be reached."
        ),
        "insecure": QCoreApplication.translate("Online", "No secure connection could be made."),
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
        "timeout": QCoreApplication.translate("Online", "The server did not answer in time."),
        "dropped": QCoreApplication.translate("Online", "The connection was dropped."),
        "too-large": QCoreApplication.translate("Online", "The reply was too large."),
        "redirect": QCoreApplication.translate(
            "Online", "The server redirects to another address, which was not followed."
        ),
        "web-page": QCoreApplication.translate(
            "Online", "The server sent a web page instead of data."
        ),
        "not-found": QCoreApplication.translate("Online", "Nothing was found at the address."),
        "busy": QCoreApplication.translate("Online", "The server is busy or limiting requests."),
        "resting": QCoreApplication.translate("Online", "The server asked not to be called yet."),
        "error": QCoreApplication.translate("Online", "The server reported an error."),
    }


def _model_causes() -> dict[str, str]:
    return {
        "missing-v1": QCoreApplication.translate(
            "Online", "The address seems to lack /v1 at its end."
        ),
        "unknown-model": QCoreApplication.translate(
            "Online", "The server has no model of that name. Install it, or choose another."
        ),
        "unlisted": QCoreApplication.translate(
            "Online", "The server answers, but lists no model of that name, so it may use another."
        ),
        "loading": QCoreApplication.translate("Online", "The model is still loading."),
        "no-memory": QCoreApplication.translate(
            "Online", "The server has too little memory for the model."
        ),
        "needs-key": QCoreApplication.translate("Online", "The server wants a key."),
        "bad-key": QCoreApplication.translate("Online", "The server refused the key."),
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
            "Online", "The key holds spaces or characters that no key has."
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
        "malformed": QCoreApplication.translate(
            "Online", "The reply was not in the form asked for."
        ),
        "prose": QCoreApplication.translate("Online", "The reply was prose instead of data."),
        "empty": QCoreApplication.translate("Online", "The reply was empty."),
        "thinking": QCoreApplication.translate(
            "Online",
            "The model used up its reply on thinking. Turn its thinking off on the server, or "
            "choose another model.",
        ),
        "declined": QCoreApplication.translate("Online", "The model declined to answer."),
        "unusable": QCoreApplication.translate(
            "Online", "The proposal could not be repaired and filled."
        ),
        "not-a-feed": QCoreApplication.translate(
            "Online", "The reply was not an RSS or Atom feed."
        ),
        "other-language": QCoreApplication.translate(
            "Online", "The feed is not in the puzzle’s language."
        ),
        "no-words": QCoreApplication.translate("Online", "The reply held no usable words."),
    }
