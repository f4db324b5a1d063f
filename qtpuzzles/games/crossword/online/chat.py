"""Talking to a server that speaks OpenAI's chat protocol."""

import json
import re
import time
from typing import Any

from qtpuzzles.core.game import Json
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.online.keys import key_for
from qtpuzzles.games.crossword.online.sources import Endpoint, Unavailable, address_fault
from qtpuzzles.games.crossword.online.transport import Reply, dig, exchange
from qtpuzzles.games.crossword.online.waiting import pause

LOADING_STAGE = "online-loading"

_Late = tuple[float, str]
"""The stage to report once a request has taken so many seconds."""

_RETRY_SECONDS = 0.5
_BUSY_RETRIES = 2
_LONGEST_BUSY_WAIT = 10
_LISTING_SECONDS = 10
# A loaded model says one word sooner than this.
_WARM_SECONDS = 4
# A server that says it is loading says so sooner than this.
_LOADED_SECONDS = 1
_THINKING_TOKENS = 4000
_MOST_MODELS, _LONGEST_NAME = 1000, 200
# A shorter key, such as the customary "ollama", is no secret and may be an ordinary word.
_SHORTEST_SECRET = 8
# Optional parameters, and the words by which a server refuses each.
_OPTIONAL = {
    "max_tokens": "max_tokens",
    "reasoning_effort": "reasoning|thinking",
    "response_format": "response_format|schema",
}


class Chat:
    def __init__(self, endpoint: Endpoint, work: Work) -> None:
        self._endpoint, self._work = endpoint, work
        self._base = endpoint.address.rstrip("/")
        self._key: str | None = None
        self._refused: set[str] = set()

    def models(self) -> list[str]:
        reply = self._send("/models", None, _LISTING_SECONDS)
        listed = dig(self._document(reply), "data")
        names = [dig(each, "id") for each in listed] if isinstance(listed, list) else []
        return sorted({name for name in names[:_MOST_MODELS] if _is_name(name)})

    def greet(self) -> None:
        """Returns once the model has answered. A slow answer is reported as LOADING_STAGE."""
        self._complete("Say OK.", 8, None, (_WARM_SECONDS, LOADING_STAGE))

    def ask(self, prompt: str, schema: Json, tokens: int, stage: str) -> Any:
        """The JSON in the model's answer, which need not keep to the schema.

        The caller's stage is reported again once a model that was loading gets to work.
        """
        choice = self._complete(prompt, tokens, schema, (_LOADED_SECONDS, stage))
        message = choice["message"]
        is_cut = choice.get("finish_reason") == "length"
        if message.get("refusal"):
            raise Unavailable("declined")
        content = message.get("content")
        if isinstance(content, str) and content.strip():
            return json_in(content, is_cut=is_cut)
        # Some servers file the answer under the model's thinking.
        thought = message.get("reasoning_content")
        if isinstance(thought, str) and thought.lstrip().startswith("{"):
            return json_in(thought, is_cut=is_cut)
        raise Unavailable("empty")

    def _complete(self, prompt: str, tokens: int, schema: Json | None, late: _Late) -> Json:
        end = time.monotonic() + self._endpoint.patience
        retries = 0
        reported = late if late[1] == LOADING_STAGE else None
        while True:
            request = self._request(prompt, tokens, schema)
            reply = self._send("/chat/completions", request, end - time.monotonic(), reported)
            if refused := _refused_parameter(reply, request):
                self._refused.add(refused)
                continue
            try:
                choice: Json = dig(self._document(reply), "choices", 0)
            except Unavailable as trouble:
                wait = max(trouble.wait or 0, _RETRY_SECONDS)
                retries += trouble.reason == "busy"
                is_brief = retries <= _BUSY_RETRIES and wait <= _LONGEST_BUSY_WAIT
                may_pass = trouble.reason == "loading" or (trouble.reason == "busy" and is_brief)
                if not may_pass or time.monotonic() + wait + _RETRY_SECONDS > end:
                    raise
                if trouble.reason == "loading":
                    self._work.report(LOADING_STAGE)
                    reported = late
                pause(wait, self._work)
            else:
                if not isinstance(dig(choice, "message"), dict):
                    raise Unavailable("malformed")
                return choice

    def _request(self, prompt: str, tokens: int, schema: Json | None) -> Json:
        request: Json = {
            "model": self._endpoint.model,
            "messages": [{"role": "user", "content": prompt}],
            "reasoning_effort": "none",
        }
        limit = "max_completion_tokens" if "max_tokens" in self._refused else "max_tokens"
        request[limit] = tokens + _THINKING_TOKENS * ("reasoning_effort" in self._refused)
        if schema:
            described = {"name": "crossword", "strict": True, "schema": schema}
            request["response_format"] = {"type": "json_schema", "json_schema": described}
        return {name: value for name, value in request.items() if name not in self._refused}

    def _send(
        self, path: str, request: Json | None, seconds: float, late: _Late | None = None
    ) -> Reply:
        def waited(elapsed: float) -> None:
            nonlocal late
            if late and elapsed > late[0]:
                self._work.report(late[1])
                late = None

        if fault := address_fault(self._base, is_endpoint=True):
            raise Unavailable(fault)
        if self._key is None:
            self._key = key_for(self._endpoint, self._work)
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        reply = exchange(self._base + path, seconds, self._work, headers, request, waited)
        if len(self._key) < _SHORTEST_SECRET:
            return reply
        # A key that the server echoed would end up in a clue, and so in a save.
        return reply._replace(body=reply.body.replace(self._key.encode(), b""))

    def _document(self, reply: Reply) -> Any:
        if reply.status == 200 and not dig(document := reply.json(), "error"):
            return document
        status, said = reply.status, _complaint(reply)
        if status == 401 or (
            status in (400, 403) and re.search("api.?key|authenticat|authoriz", said)
        ):
            raise Unavailable("bad-key" if self._key else "needs-key", status)
        if status == 503 and "loading" in said:
            raise Unavailable("loading", status, reply.wait)
        if re.search("model.{0,200}(not.found|not exist)|(unknown|invalid|a valid) model", said):
            raise Unavailable("unknown-model", status)
        if status == 404 or "unexpected endpoint" in said:
            raise Unavailable("not-found" if self._base.endswith("/v1") else "missing-v1", status)
        if status == 500 and "memory" in said:
            raise Unavailable("no-memory", status)
        raise reply.failure()


def _is_name(name: object) -> bool:
    return isinstance(name, str) and 0 < len(name) <= _LONGEST_NAME and name.isprintable()


def _complaint(reply: Reply) -> str:
    """An error is an object, a string or not JSON at all, so it is searched as text."""
    return "" if reply.is_web_page else reply.body[:2000].decode(errors="replace").lower()


def _refused_parameter(reply: Reply, request: Json) -> str | None:
    said = _complaint(reply) if reply.status in (400, 422) else ""
    named = (name for name, words in _OPTIONAL.items() if re.search(words, said))
    return next((name for name in named if name in request), None)


def json_in(text: str, *, is_cut: bool = False) -> Any:
    """The JSON value in an answer that may have thinking, a code fence or prose around it."""
    text = text.rpartition("</think>")[2]
    opening = re.search(r'\{\s*"|\[\s*[\[{]|\{\s*\}', text)
    if not opening:
        raise Unavailable("prose")
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, opening.start())[0]
    except (ValueError, RecursionError):
        is_open = text.count("{") + text.count("[") > text.count("}") + text.count("]")
        raise Unavailable("cut-off" if is_cut or is_open else "malformed") from None
