"""What is loaded when. The rules on what may import what are in pyproject.toml."""

import subprocess
import sys


def test_loading_the_games_imports_their_rules_alone():
    code = (
        "import sys; from qtpuzzles.games import GAME_IDS, load_game;"
        "list(map(load_game, GAME_IDS)); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    names = {name.rpartition(".")[2] for name in loaded}
    assert "rules" in names
    assert not [name for name in loaded if ".formats." in name]
    assert not names & {"generate", "making", "wordlists", "bank", "numpy", "puz"}
