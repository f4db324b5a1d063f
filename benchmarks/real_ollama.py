"""Run the whole model path against a real Ollama, and print what happened.

    python -m benchmarks.real_ollama MODEL_FOLDER [--ollama PROGRAM] [--lang en es pt]

MODEL_FOLDER holds a small ChatML model in safetensors, such as HuggingFaceTB/SmolLM2-135M-Instruct.
A private server is started on a free port, with a folder of its own, and stopped afterward.
This tries the protocol and the guards; a model of that size writes no clue worth solving.
Exits with 1 if a verdict is wrong, a puzzle is invalid or a request fails.
"""

import argparse
import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.work import Canceled, Work
from qtpuzzles.games.crossword.online.dealing import deal_online
from qtpuzzles.games.crossword.online.sources import Endpoint, Sources
from qtpuzzles.games.crossword.online.trial import list_models, try_model
from tests.support import crossword_checker as checker

MODEL = "small"
MODELFILE = '''FROM {folder}
TEMPLATE """{{{{ range .Messages }}}}<|im_start|>{{{{ .Role }}}}
{{{{ .Content }}}}<|im_end|>
{{{{ end }}}}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread 1
'''
# A small model earns these. Any other reason means that the protocol failed.
POOR_ANSWERS = ("unusable", "cut-off", "empty")


@contextlib.contextmanager
def ollama(program: str, folder: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host = f"127.0.0.1:{probe.getsockname()[1]}"
    with tempfile.TemporaryDirectory() as home:
        places = dict.fromkeys(("HOME", "USERPROFILE", "OLLAMA_MODELS"), home)
        env = os.environ | places | {"OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1"}
        quiet: Json = {"env": env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        server = subprocess.Popen([program, "serve"], **quiet)
        try:
            while list_models(Endpoint(f"http://{host}/v1", MODEL), Work()).trouble:
                if server.poll() is not None:
                    sys.exit("Ollama did not start")
                time.sleep(0.2)
            recipe = Path(home, "Modelfile")
            recipe.write_text(MODELFILE.format(folder=folder.resolve()), encoding="utf-8")
            subprocess.run([program, "create", MODEL, "-f", recipe], check=True, **quiet)
            yield f"http://{host}"
        finally:
            server.terminate()
            server.wait()


def verdict(address: str, model: str, expected: str) -> bool:
    models, trouble = try_model(Endpoint(address, model), Work())
    found = trouble.reason if trouble else "works"
    print(f"Test, expecting {expected}: {found}; listed {models}", flush=True)
    return found == expected


def generate(address: str, language: str) -> bool:
    options = ["--lang", language, "--seed", "1", "--endpoint", address, "--model", MODEL]
    command = [sys.executable, "-m", "qtpuzzles", "crossword", "generate", *options]
    document = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    origin, answers = document["qtpuzzles:origin"], checker.answers(document)
    problems = checker.pattern_problems(checker.shape(document), "easy", "letters")
    for answer in answers:
        print(f"  {answer.text}: {answer.clue}")
        if not answer.clue or answer.text in checker.plain(answer.clue, language).split():
            problems.append(f"the clue of {answer.text}")
    print(f"{language}: {origin}; problems: {problems}", flush=True)
    reasons = [trouble["reason"] for trouble in origin["online"]["troubles"]]
    return not problems and all(reason in POOR_ANSWERS for reason in reasons)


def cancel(address: str) -> bool:
    work, delay = Work(), 2
    threading.Timer(delay, work.canceled.set).start()
    started = time.perf_counter()
    options = {"lang": "en", "difficulty": "expert"}
    with contextlib.suppress(Canceled):
        deal_online(options, 1, {}, work, Sources(Endpoint(address, MODEL)))
    ms = round(1000 * (time.perf_counter() - started - delay))
    print(f"Canceled during the grid: closed after {ms} ms", flush=True)
    return 0 <= ms < 100


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--ollama", default="ollama")
    parser.add_argument("--lang", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    args = parser.parse_args()
    with ollama(args.ollama, args.folder) as site:
        address = f"{site}/v1"
        passed = [
            verdict(site, MODEL, "missing-v1"),
            verdict(address, "absent", "unknown-model"),
            verdict(address, MODEL, "works"),
            cancel(address),
            *(generate(address, language) for language in args.lang),
        ]
    passed.append(verdict(address, MODEL, "unreachable"))
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
