"""Talking to a server that speaks OpenAI's chat protocol."""

import json
import re
import time
from typing import Any
from urllib.parse import urlsplit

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
# A loaded model writes one clue sooner than this.
_WARM_SECONDS = 10
# A server that says it is loading says so sooner than this.
_LOADED_SECONDS = 1
_THINKING_TOKENS = 4000
_MOST_MODELS, _LONGEST_NAME = 1000, 200
# A shorter key, such as the customary "ollama", is no secret and may be an ordinary word.
_SHORTEST_SECRET = 8
# Optional parameters, and the words by which a server refuses each.
_OPTIONAL = {
    "max_tokens": "max_tokens",
    "max_completion_tokens": "max_completion_tokens|max_output_tokens",
    "reasoning_effort": "reasoning|thinking",
    "response_format": "response.format|schema|structured output|json mode",
}
# What to try without, when a server refuses a request and does not say why.
_LIKELIEST_REFUSED = ("reasoning_effort", "response_format")
_NO_CREDIT = r'insufficient_quota|credit balance|"code":\s*402\b'


class Chat:
    def __init__(self, endpoint: Endpoint, work: Work) -> None:
        self._endpoint, self._work = endpoint, work
        self._base = endpoint.address.rstrip("/")
        self._key: str | None = None
        self._refused: set[str] = set()
        self._thinks = False

    def models(self) -> list[str]:
        reply = self._send("/models", None, _LISTING_SECONDS)
        listed = dig(self._document(reply), "data")
        names = [dig(each, "id") for each in listed] if isinstance(listed, list) else []
        return sorted({name for name in names[:_MOST_MODELS] if _is_name(name)})

    def ask(self, prompt: str, schema: Json, tokens: int, stage: str) -> Any:
        """The JSON in the model's answer, which need not keep to the schema.

        The caller's stage is reported again once a model that was loading gets to work.
        LOADING_STAGE itself is reported of any slow answer.
        """
        late = _WARM_SECONDS if stage == LOADING_STAGE else _LOADED_SECONDS, stage
        while True:
            try:
                return _answer_in(self._complete(prompt, tokens, schema, late))
            except Unavailable as trouble:
                if trouble.reason != "thinking" or self._has_room_to_think:
                    raise
                self._thinks = True

    @property
    def _has_room_to_think(self) -> bool:
        return self._thinks or "reasoning_effort" in self._refused

    def _complete(self, prompt: str, tokens: int, schema: Json, late: _Late) -> Json:
        end = time.monotonic() + self._endpoint.patience
        retries = 0
        suspects: set[str] = set()
        reported = late if late[1] == LOADING_STAGE else None
        while True:
            request = self._request(prompt, tokens, schema, self._refused | suspects)
            reply = self._send("/chat/completions", request, end - time.monotonic(), reported)
            if refused := _refused_parameter(reply, request):
                self._refused.add(refused)
                continue
            try:
                document: Json = self._document(reply)
            except Unavailable as trouble:
                left = [name for name in _LIKELIEST_REFUSED if name in request]
                if trouble.reason == "error" and trouble.status in (400, 422) and left:
                    suspects.add(left[0])
                    continue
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
                self._refused |= suspects
                return document

    def _request(self, prompt: str, tokens: int, schema: Json, refused: set[str]) -> Json:
        limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        described = {"name": "crossword", "strict": True, "schema": schema}
        request: Json = {
            "model": self._endpoint.model,
            "messages": [{"role": "user", "content": prompt}],
            "reasoning_effort": "none",
            limit: tokens + _THINKING_TOKENS * (self._thinks or "reasoning_effort" in refused),
            "response_format": {"type": "json_schema", "json_schema": described},
        }
        return {name: value for name, value in request.items() if name not in refused}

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
        if status == 402 or re.search(_NO_CREDIT, said):
            raise Unavailable("no-credit", status)
        if status == 401 or (
            status in (400, 403) and re.search("api.?key|authenticat|authoriz", said)
        ):
            raise Unavailable("bad-key" if self._key else "needs-key", status)
        if status == 503 and "loading" in said:
            raise Unavailable("loading", status, reply.wait)
        if re.search("model.{0,200}(not.found|not exist)|(unknown|invalid|a valid) model", said):
            raise Unavailable("unknown-model", status)
        if status == 404 or "unexpected endpoint" in said:
            raise Unavailable(
                "not-found" if "/v1" in urlsplit(self._base).path else "missing-v1", status
            )
        if status == 500 and "memory" in said:
            raise Unavailable("no-memory", status)
        raise reply.failure()


def _is_name(name: object) -> bool:
    return isinstance(name, str) and 0 < len(name) <= _LONGEST_NAME and name.isprintable()


def _complaint(reply: Reply) -> str:
    """An error is an object, a string or not JSON at all, so it is searched as text."""
    return "" if reply.is_web_page else reply.body[:2000].decode(errors="replace").lower()


def _refused_parameter(reply: Reply, request: Json) -> str | None:
    # Ollama answers 500 to a schema that it cannot use.
    said = _complaint(reply) if reply.status in (400, 422, 500) else ""
    # A complaint may quote the whole request, so its own word for the culprit comes first.
    if field := re.search(r'"(?:param":\s*|loc":\s*\[\s*"body",\s*)"(\w+)', said):
        said = field[1] if field[1] in _OPTIONAL else said
    named = (name for name, words in _OPTIONAL.items() if re.search(words, said))
    return next((name for name in named if name in request), None)


def _answer_in(document: Json) -> Any:
    message = dig(document, "choices", 0, "message")
    if not isinstance(message, dict):
        raise Unavailable("malformed")
    if message.get("refusal"):
        raise Unavailable("declined")
    is_cut = dig(document, "choices", 0, "finish_reason") == "length"
    content, *filed = (
        text.strip() if isinstance(text := message.get(name), str) else ""
        for name in ("content", "reasoning", "reasoning_content")
    )
    thought = max(filed, key=len)
    if content.startswith("<think>") or "</think>" in content:
        thought, _, content = content.partition("</think>")
    # OpenAI counts the thinking, and does not show it.
    has_thought = thought or dig(document, "usage", "completion_tokens_details", "reasoning_tokens")
    # Some servers file the answer under the model's thinking.
    answer = content.strip() or (thought if thought.startswith(("{", "```")) else "")
    if not answer:
        raise Unavailable("thinking" if has_thought else "empty")
    try:
        return json_in(answer, is_cut=is_cut)
    except Unavailable:
        if has_thought and is_cut:
            raise Unavailable("thinking") from None
        raise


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
