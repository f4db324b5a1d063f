"""Loopback servers that behave, and misbehave, as real ones do. Their headlines are invented."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import quote
from xml.sax.saxutils import escape

import keyring.backend
import pytest

from qtpuzzles.games.crossword.making.levels import LEVELS
from qtpuzzles.games.crossword.making.supply import drawn_patterns

PATIENCE = 30
KEY = "sk-made-up-0123456789"
CONSENT_PAGE = "<!DOCTYPE html><html><head><title>Before you continue</title></head></html>"


class Request(NamedTuple):
    path: str
    headers: dict
    body: dict | None

    @property
    def wanted(self):
        """The keys that the answer should have: ``black``, or the words to clue."""
        return self.body["response_format"]["json_schema"]["schema"]["required"]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        posted = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.asked = Request(self.path, headers, json.loads(posted) if posted else None)
        self.server.requests.append(self.asked)
        with contextlib.suppress(OSError):
            self.server.behavior(self)

    do_POST = do_CONNECT = do_GET

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """``behavior`` answers each request, and may be changed between them."""

    def __init__(self, behavior, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.behavior, self.requests = behavior, []
        self.stalled, self.hung_up = threading.Event(), threading.Event()
        self.site = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_address[1]}"
        self.v1 = f"{self.site}/v1"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def server_bind(self):
        # HTTPServer's own would look the address up.
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture(name="serve")
def serve_fixture():
    servers = []

    def start(behavior, tls=None):
        servers.append(Server(behavior, tls))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


class _Ring(keyring.backend.KeyringBackend):
    priority = 0

    def __init__(self):
        super().__init__()
        self.held = {}

    def get_password(self, service, name):
        return self.held.get((service, name))

    def set_password(self, service, name, secret):
        self.held[service, name] = secret

    def delete_password(self, service, name):
        del self.held[service, name]


@pytest.fixture(name="ring")
def ring_fixture():
    before, ring = keyring.get_keyring(), _Ring()
    keyring.set_keyring(ring)
    yield ring
    keyring.set_keyring(before)


def sends(body, status=200, **headers):
    text = body if isinstance(body, str | bytes) else json.dumps(body)
    data = text.encode() if isinstance(text, str) else text

    def behavior(handler):
        handler.send_response(status)
        for name, value in (headers | {"Content_Length": len(data)}).items():
            handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(data)

    return behavior


def fails(status, message, **headers):
    return sends({"error": {"message": message}}, status, **headers)


def says(content, finish="stop", **message):
    content = json.dumps(content) if isinstance(content, dict | list) else content
    return sends(
        {"choices": [{"message": {"content": content, **message}, "finish_reason": finish}]}
    )


def stalls(handler):
    handler.server.stalled.set()
    handler.connection.settimeout(PATIENCE)
    with contextlib.suppress(ConnectionError):
        handler.connection.recv(1)
    handler.server.hung_up.set()


def drops(handler):
    handler.wfile.write(b'HTTP/1.1 200 OK\r\nContent-Length: 900\r\n\r\n{"choi')


def never_ends(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
    while True:
        handler.wfile.write(b" " * 65536)


def in_turn(*behaviors):
    """The last one goes on answering."""
    left = list(behaviors)
    return lambda handler: (left.pop(0) if len(left) > 1 else left[0])(handler)


def good_grid(difficulty="easy", cells="letters"):
    rows = drawn_patterns(LEVELS[difficulty, cells])[0].rows()
    return [[r, c] for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]


def clue_for(word):
    """No answer can hide in it, as it has no vowel."""
    return "Qz " + "-".join(str(ord(letter)) for letter in word[:12])


def good_clues(handler):
    says({word: clue_for(word) for word in handler.asked.wanted})(handler)


def ollama(grid=None, clues=good_clues, key=None):
    """With the one model, ``small:latest``."""

    def behavior(handler):
        asked = handler.asked
        if key and asked.headers.get("authorization") != f"Bearer {key}":
            chosen = fails(401, f"Incorrect API key provided: {asked.headers.get('authorization')}")
        elif asked.path == "/v1/models":
            chosen = sends({"object": "list", "data": [{"id": "small:latest"}]})
        elif asked.path != "/v1/chat/completions":
            chosen = sends("404 page not found", 404)
        elif asked.body["model"] not in ("small", "small:latest"):
            chosen = fails(404, f"model '{asked.body['model']}' not found")
        elif asked.wanted == ["black"]:
            chosen = grid or says({"black": good_grid()})
        else:
            chosen = clues
        chosen(handler)

    return behavior


HEADLINES = {
    "en": [
        "Harbour festival returns to Lisbon after a long winter",
        "Rare comet will be visible from the coast tonight",
        "Library in Oslo lends its millionth novel",
        "Farmers welcome the rain as the harvest nears",
        "New railway links Turin with the mountain villages",
        "Museum finds a lost portrait in its cellar",
        "Students build a robot that plants trees",
        "Orchestra from Nairobi opens the summer season",
        "Bakers in Quebec set a record for the longest loaf",
        "Otters are back in the river, says a survey",
    ],
    "es": [
        "El festival del puerto vuelve a Málaga tras un largo invierno",
        "Un cometa será visible desde la costa esta noche",
        "La biblioteca de Lima presta su novela número un millón",
        "Los campesinos celebran la lluvia antes de la cosecha",
        "Un nuevo camino une Toledo con los pueblos de la montaña",
        "El museo encuentra un retrato perdido en su bodega",
        "Unos alumnos fabrican una máquina que planta pinos",
        "La orquesta de Granada abre la temporada de verano",
    ],
    "pt": [
        "Festival do porto volta a Recife após um longo inverno",
        "Cometa raro será visível do litoral nesta noite",
        "Biblioteca de Manaus empresta o seu milionésimo romance",
        "Produtores comemoram a chuva antes da colheita",
        "Novo caminho liga Curitiba aos povoados da serra",
        "Museu encontra um retrato perdido no porão",
        "Alunos criam uma máquina que planta mudas",
        "Orquestra de Salvador abre a temporada do verão",
    ],
}


def rss(titles):
    """In the shape of Google's."""
    items = "".join(
        f"<item><title>{escape(title)} - The Daily Example</title>"
        f"<link>https://news.example/articles/{number}?oc=5</link>"
        '<source url="https://daily.example">The Daily Example</source></item>'
        for number, title in enumerate(titles)
    )
    opening = '<?xml version="1.0" encoding="UTF-8"?><rss version="2.0"><channel>'
    return f"{opening}<title>News</title>{items}</channel></rss>"


ARTICLES = {
    "Lisbon": "capital of Portugal",
    "Oslo": "capital of Norway",
    "Nile": "river in Africa",
    "Etna": "volcano in Sicily",
    "Mercury (planet)": "planet nearest the Sun",
    "Turin": "city in Piedmont",
    "Andes": "mountain range in South America",
    "Peru": "country in South America",
    "Plato": "Greek philosopher",
    "Dante": "Florentine poet",
    "Crete": "largest Greek island",
    "Wolfgang Amadeus Mozart": "Austrian composer",
}


def page(title, description, **more):
    link = f"https://en.wikipedia.org/wiki/{quote(title.replace(' ', '_'))}"
    return {"ns": 0, "title": title, "description": description, "fullurl": link} | more


def wikipedia(*others):
    pages = [*(page(*article) for article in ARTICLES.items()), *others]
    summaries = [
        {
            "type": "disambiguation" if "pageprops" in each else "standard",
            "namespace": {"id": each["ns"]},
            "titles": {"normalized": each["title"]},
            "description": each["description"],
            "content_urls": {"desktop": {"page": each["fullurl"]}},
        }
        for each in pages
    ]

    def behavior(handler):
        is_random = "generator=random" in handler.asked.path
        body = {"query": {"pages": pages}} if is_random else {"mostread": {"articles": summaries}}
        sends(body)(handler)

    return behavior
