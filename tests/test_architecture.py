"""The import rules of docs/architecture.md."""

import ast
import subprocess
import sys
from pathlib import Path

import qtpuzzles
from qtpuzzles.games import GAME_IDS

PACKAGE = Path(qtpuzzles.__file__).parent
NETWORK = {"httpx", "feedparser", "keyring", "socket", "http"}


def imports():
    """Each module's path parts, with the dotted parts of each thing it imports."""
    for path in PACKAGE.rglob("*.py"):
        place = path.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((place, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((place, [*node.module.split("."), a.name]) for a in node.names)


IMPORTS = list(imports())
OURS = [(place, name[1:]) for place, name in IMPORTS if name[0] == "qtpuzzles"]


def test_only_the_interface_imports_qt():
    assert {place[0] for place, name in IMPORTS if name[0] == "PySide6"} == {"ui"}


def test_each_layer_imports_only_those_below():
    below = {
        "core": {"core"},
        "lexicon": {"core", "lexicon"},
        "games": {"core", "lexicon", "games", "__version__"},
    }
    assert [(p, name) for p, name in OURS if p[0] in below and name[0] not in below[p[0]]] == []


def test_only_a_games_own_modules_import_it():
    of_games = [(place, name) for place, name in OURS if name[1:] and name[1] in GAME_IDS]
    assert of_games
    assert [
        (p, name) for p, name in of_games if not p[-1 if p[0] == "cli" else 1].startswith(name[1])
    ] == []


def test_loading_the_games_imports_their_rules_alone():
    code = (
        "import sys; from qtpuzzles.games import GAME_IDS, load_game;"
        "list(map(load_game, GAME_IDS)); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    names = {name.rpartition(".")[2] for name in loaded}
    assert "rules" in names
    assert not names & {"generate", "making", "formats", "wordlists", "bank", "numpy", "puz"}


def test_only_the_online_package_imports_network_code():
    places = {place[:3] for place, name in IMPORTS if name[0] in NETWORK}
    assert places <= {("games", "crossword", "online")}
