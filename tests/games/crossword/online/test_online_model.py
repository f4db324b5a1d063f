import json
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.work import Canceled, Work
from qtpuzzles.games.crossword.online import chat, keys
from qtpuzzles.games.crossword.online.dealing import deal_online
from qtpuzzles.games.crossword.online.prompts import ask_for_clues, black_cells, is_fair
from qtpuzzles.games.crossword.online.sources import Endpoint, Sources, Unavailable
from qtpuzzles.games.crossword.online.trial import try_model
from tests.support import crossword_checker as checker
from tests.support import dense_checker
from tests.support.online_servers import (
    CONSENT_PAGE,
    KEY,
    PATIENCE,
    clue_for,
    drops,
    fails,
    good_clues,
    good_grid,
    in_turn,
    never_ends,
    ollama,
    says,
    sends,
    stalls,
)

EASY = {"lang": "en", "difficulty": "easy"}


@pytest.fixture(autouse=True)
def brief_retries(monkeypatch):
    monkeypatch.setattr(chat, "_RETRY_SECONDS", 0.01)


@pytest.fixture
def generate(cli):
    def run(address, *more, lang="en"):
        options = "--lang", lang, "--seed", 1, "--endpoint", address, "--model", "small"
        ran = cli("crossword", "generate", *options, *more)
        assert ran.status == 0, ran.err
        return ran.json[0], ran.json[0]["qtpuzzles:origin"], ran.err

    return run


def built_in_problems(cli, document):
    bank = checker.index_bank(cli("crossword", "bank", "--lang", "en").json, "en")
    return checker.problems(document, bank, "en", "easy", "letters")


def test_the_model_gives_the_grid_and_the_clues(serve, generate):
    server = serve(ollama())
    document, origin, said = generate(server.v1)
    answers = checker.answers(document)
    assert (origin["grid"], origin["repaired"], said) == ("model", 0, "")
    assert origin["model_clues"] == len(answers)
    assert [each.clue for each in answers] == [clue_for(each.text) for each in answers]
    grid, *batches = server.requests
    assert "180°" in (prompt := grid.body["messages"][0]["content"]) and "40% to 60%" in prompt
    assert sorted(w for batch in batches for w in batch.wanted) == sorted(a.text for a in answers)
    assert server.site not in json.dumps(document)


def test_clues_are_asked_for_in_the_puzzles_language_and_difficulty(serve, generate):
    server = serve(ollama(says({"black": good_grid("hard", "syllables")})))
    document, origin, _ = generate(
        server.v1, "--difficulty", "hard", "--cells", "syllables", lang="pt"
    )
    prompt = server.requests[-1].body["messages"][0]["content"]
    assert "Brazilian Portuguese" in prompt and "is hard" in prompt and "quiz" in prompt
    assert origin["model_clues"] == len(checker.answers(document))


def test_a_faulty_grid_is_repaired_whatever_the_model_says_of_it(serve, generate):
    lopsided = [*good_grid()[3:], [99, 2], [1], "x", [True, 0]]
    server = serve(ollama(says({"black": lopsided, "valid": True})))
    document, origin, _ = generate(server.v1)
    assert origin["grid"] == "model" and origin["repaired"] > 0
    assert checker.pattern_problems(checker.shape(document), "easy", "letters") == []


def test_a_hopeless_grid_gives_way_to_a_drawn_one_and_the_clues_are_still_asked(serve, generate):
    _, origin, said = generate(serve(ollama(says({"black": [[0, 0]] * 30}))).v1)
    assert origin["grid"] == "drawn" and origin["model_clues"] > 0
    assert "grid couldn't be repaired" in said


FAILURES = {
    "unknown model": (fails(404, "model 'small' not found"), "no model with that name"),
    "404": (sends("404 page not found", 404), "nothing was found"),
    "429": (fails(429, "Slow down", Retry_After=3600), "limiting requests (HTTP 429)"),
    "503": (sends("server busy", 503), "busy"),
    "loading": (fails(503, "Loading model", Retry_After=3600), "still loading"),
    "500": (sends({"error": "runner crashed"}, 500), "reported an error (HTTP 500)"),
    "memory": (fails(500, "model requires more system memory"), "doesn't have enough memory"),
    "401": (fails(401, "Missing key"), "needs an API key"),
    "stall": (stalls, "didn't answer in time"),
    "dropped": (drops, "dropped"),
    "cut-off body": (sends('{"choices": [{"mess'), "cut off"),
    "cut-off answer": (says('{"black":[\n [4, 5], [2', "length"), "cut off"),
    "prose": (says("Sure! Here is a [lovely] crossword."), "plain text"),
    "empty": (says(""), "empty"),
    "null": (says(None), "empty"),
    "thinking": (says(None, "length", reasoning="Let me think"), "on thinking"),
    "refusal": (says(None, refusal="No."), "declined"),
    "no choices": (sends({"choices": []}), "in the wrong format"),
    "deep": (says("[" * 100_000), "cut off"),
    "consent page": (sends(CONSENT_PAGE), "web page"),
    "endless": (never_ends, "too large"),
    "redirect": (sends("", 307, Location="/elsewhere"), "redirects"),
}


@pytest.mark.parametrize("name", FAILURES)
def test_each_failure_ends_in_a_valid_puzzle_and_a_true_message(serve, generate, cli, name):
    behavior, cause = FAILURES[name]
    timeout = 1 if name == "stall" else PATIENCE
    document, origin, said = generate(serve(behavior).v1, "--timeout", timeout)
    assert (origin["grid"], origin["model_clues"]) == ("drawn", 0)
    assert said and all(cause in line for line in said.splitlines())
    assert built_in_problems(cli, document) == []


def test_a_server_that_is_not_running(serve, generate, cli):
    server = serve(ollama())
    server.stop()
    document, _, said = generate(server.v1)
    assert "isn't running" in said and built_in_problems(cli, document) == []


@pytest.mark.parametrize(
    "wrapped",
    [
        lambda text: says(f"Here [it] is:\n```json\n{text}\n```\nEnjoy {{it}}!"),
        lambda text: says(f'<think>Maybe {{"black": 1</think>{text}'),
        lambda text: says("", reasoning_content=text),
        lambda text: says(None, reasoning=text),
    ],
)
def test_json_is_found_in_its_wrapping(serve, generate, wrapped):
    _, origin, _ = generate(serve(ollama(wrapped(json.dumps({"black": good_grid()})))).v1)
    assert origin["grid"] == "model"


def test_cells_counted_from_one_are_understood():
    assert black_cells([[1, 1], [8, 8]], 8) == {(0, 0), (7, 7)}


def test_a_loading_or_briefly_busy_server_is_waited_for(serve):
    loading = fails(503, "Loading model")
    server = serve(in_turn(*[loading] * 4, fails(429, "Wait", Retry_After=0), ollama()))
    stages = []
    work = Work(lambda stage, _: stages.append(stage))
    deal = deal_online(EASY, 1, {}, work, Sources(Endpoint(server.v1, "small")))
    assert deal.origin["grid"] == "model" and deal.origin["online"]["troubles"] == []
    order = ["online-grid", "online-loading", "words", "online-clues"]
    assert [stage for stage in dict.fromkeys(stages) if stage in order] == order


def test_the_stage_follows_a_slow_model(serve, monkeypatch):
    monkeypatch.setattr(chat, "_WARM_SECONDS", 0)
    monkeypatch.setattr(chat, "_LOADED_SECONDS", 0)

    def stages_until(last, behavior, ask):
        stages = []
        work = Work(lambda stage, _: stages.append(stage) or stage != last or work.canceled.set())
        with pytest.raises(Canceled):
            ask(chat.Chat(Endpoint(serve(behavior).v1, "small"), work))
        return stages

    stages = stages_until("online-loading", stalls, lambda t: t.ask("?", {}, 9, "online-loading"))
    assert stages == ["online-loading"]
    loaded = in_turn(fails(503, "Loading model"), stalls)
    stages = stages_until("mine", loaded, lambda talk: talk.ask("?", {}, 9, "mine"))
    assert stages == ["online-loading", "mine"]


def test_refused_parameters_are_dropped_or_renamed(serve):
    server = serve(
        in_turn(
            fails(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."),
            fails(400, '"small" does not support thinking'),
            fails(400, "response_format type must be text"),
            says({"MOON": "Tide maker"}),
        )
    )
    talk = chat.Chat(Endpoint(server.v1, "small"), Work())
    assert ask_for_clues(talk, ["moon"], "en", "easy") == {"moon": "Tide maker"}
    assert set(server.requests[-1].body) == {"model", "messages", "max_completion_tokens"}


def refusing(name, refusal):
    def behavior(handler):
        (refusal if name in handler.asked.body else says({"MOON": "Tide maker"}))(handler)

    return behavior


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("reasoning_effort", fails(400, "Request contains an invalid argument.")),
        ("response_format", fails(400, "Request contains an invalid argument.")),
        ("response_format", sends({"error": "invalid JSON schema in format"}, 500)),
        (
            "reasoning_effort",
            sends({"detail": [{"loc": ["body", "reasoning_effort"], "input": "max_tokens"}]}, 422),
        ),
    ],
)
def test_a_refused_parameter_is_found_and_not_sent_again(serve, name, refusal):
    server = serve(refusing(name, refusal))
    talk = chat.Chat(Endpoint(server.v1, "small"), Work())
    assert ask_for_clues(talk, ["moon"], "en", "easy") == {"moon": "Tide maker"}
    server.requests.clear()
    ask_for_clues(talk, ["moon"], "en", "easy")
    assert ["max_tokens" in each.body for each in server.requests] == [True]


def test_a_refusal_that_no_parameter_explains_costs_later_requests_nothing(serve):
    server = serve(fails(400, "No."))
    talk = chat.Chat(Endpoint(server.v1, "small"), Work())
    with pytest.raises(Unavailable, match="error"):
        ask_for_clues(talk, ["moon"], "en", "easy")
    server.behavior = good_clues
    ask_for_clues(talk, ["moon"], "en", "easy")
    assert server.requests[-1].body == server.requests[0].body


THOUGHTS = [
    says("", "length", reasoning="The moon is"),
    says(None, "length", reasoning_content="The moon is"),
    says('{"bla', "length", reasoning="The moon is round."),
    says('<think>Maybe {"black": [[1, 1]]} or', "length"),
    sends(
        {
            "choices": [{"message": {"content": ""}, "finish_reason": "length"}],
            "usage": {"completion_tokens_details": {"reasoning_tokens": 600}},
        }
    ),
]


@pytest.mark.parametrize("thought", THOUGHTS)
def test_a_model_that_thinks_is_given_room_once(serve, generate, thought):
    server = serve(lambda h: (thought if h.asked.body["max_tokens"] < 4000 else ollama())(h))
    _, origin, said = generate(server.v1)
    assert (origin["grid"], said) == ("model", "")
    assert sum(each.body["max_tokens"] < 4000 for each in server.requests) == 1
    endless = serve(thought)
    assert "on thinking" in generate(endless.v1)[2] and len(endless.requests) == 2


@pytest.mark.parametrize("answered", [0, 1, 2])
@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        (sends({"error": {"code": "insufficient_quota"}}, 429, Retry_After=0), "no credit"),
        (fails(402, "This needs more credits, or fewer max_tokens."), "no credit"),
        (fails(401, "Missing key"), "needs an API key"),
    ],
)
def test_no_request_follows_a_final_refusal(serve, generate, refusal, cause, answered):
    server = serve(in_turn(*[ollama()] * answered, refusal))
    _, origin, said = generate(server.v1, "--difficulty", "hard")
    assert len(server.requests) == answered + 1 and cause in said
    assert bool(origin["model_clues"]) == (answered == 2)


def test_a_trial_asks_as_a_puzzle_does(serve):
    server = serve(ollama())
    endpoint = Endpoint(server.v1, "small")
    assert try_model(endpoint, Work()).trouble is None
    ask_for_clues(chat.Chat(endpoint, Work()), ["moon"], "en", "easy")
    _, trial, real = server.requests
    assert trial.body == real.body and trial.wanted and trial.body["max_tokens"] >= 16


@pytest.mark.parametrize(
    "clue",
    ["", " … ", "Mi PAPÁ", "mi papa", "P a-p.Á", "Pa\u200bpá", "Un papagayo", "Señor " * 16],
)
def test_an_unfair_clue(clue):
    assert is_fair("Progenitor", "papá", "es") and not is_fair(clue, "papá", "es")


def test_only_fair_clues_for_words_as_asked_are_kept(serve):
    answer = [
        {"word": "papa", "clue": "Mal escrita"},
        {"word": "PERRO", "clue": "No está en la lista"},
        {"word": "nin\u0303o", "clue": " crío\n\x00pequeño\ud83d "},
        {"word": "SOL", "clue": "Da luz al girasol"},
        {"word": "LUNA", "clue": ["Satélite"]},
        {"word": "GATO", "clue": "Animal de mierda"},
        {"word": "MESA", "clue": "Crío pequeño"},
    ]
    talk = chat.Chat(Endpoint(serve(says({"clues": answer})).v1, "small"), Work())
    asked = ["papá", "niño", "sol", "luna", "gato", "mesa"]
    assert ask_for_clues(talk, asked, "es", "easy") == {"niño": "Crío pequeño"}


def test_a_word_whose_clue_is_discarded_keeps_the_banks(serve, generate, cli):
    def repeats(handler):
        says({word: f"It is {word.lower()}" for word in handler.asked.wanted})(handler)

    document, origin, said = generate(serve(ollama(clues=repeats)).v1)
    count = len(checker.answers(document))
    assert origin["model_clues"] == 0 and f"{count} of the model's {count}" in said
    assert built_in_problems(cli, document) == []


@given(st.text('{}[]",:01 a', max_size=30))
def test_any_answer_is_cells_or_a_named_failure(text):
    try:
        assert all(0 <= n < 8 for cell in black_cells(chat.json_in(text), 8) for n in cell)
    except Unavailable as trouble:
        assert trouble.reason in ("prose", "cut-off", "malformed")


def test_only_own_words_with_no_clue_anywhere_go_to_the_model(serve, generate, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("planet,Mars is one\nwater,\nZanterol,\n", encoding="utf-8")
    server = serve(ollama())
    document, origin, said = generate(server.v1, "--words", path)
    clues = {each.text: each.clue for each in checker.answers(document)}
    assert [request.wanted for request in server.requests] == [["ZANTEROL"]]
    assert clues["ZANTEROL"] == clue_for("ZANTEROL") and clues["PLANET"] == "Mars is one"
    assert (origin["model_clues"], said) == (1, "")


def once_stalled(server, event):
    threading.Thread(target=lambda: server.stalled.wait(PATIENCE) and event.set()).start()


def test_canceling_closes_the_connection(serve):
    server, work = serve(stalls), Work()
    once_stalled(server, work.canceled)
    with pytest.raises(Canceled):
        deal_online(EASY, 1, {}, work, Sources(Endpoint(server.v1, "small")))
    assert server.hung_up.wait(PATIENCE / 2)


@pytest.mark.parametrize(
    ("address", "model", "behavior", "reason"),
    [
        ("/v1/", "small", ollama(), None),
        ("", "small", ollama(), "missing-v1"),
        ("", "small", sends({"error": "Unexpected endpoint or method."}), "missing-v1"),
        ("/v1/v1", "small", ollama(), "not-found"),
        ("/v1", "gemma4", ollama(), "unknown-model"),
        ("/v1", "small", in_turn(sends({"data": None}), ollama()), None),
        ("/v1", "gemma4", in_turn(ollama(), good_clues), "unlisted"),
        ("/v1", "gem", in_turn(sends({"data": [{"id": "models/gem"}]}), good_clues), None),
        ("/v1", "em", in_turn(sends({"data": [{"id": "models/gem"}]}), good_clues), "unlisted"),
        ("/v1beta/openai", "small", ollama(), "not-found"),
        ("/v1", "small", ollama(clues=says("OK")), "prose"),
        ("/v1", "small", ollama(clues=says("", "length", reasoning="Hmm")), "thinking"),
        ("/v1", "small", ollama(clues=fails(402, "Pay")), "no-credit"),
        ("/v1", "small", ollama(key=KEY), "needs-key"),
        ("/v1", "small", fails(503, "Loading model", Retry_After=3600), "loading"),
    ],
)
def test_a_trial_tells_the_causes_apart(serve, address, model, behavior, reason):
    trouble = try_model(Endpoint(serve(behavior).site + address, model), Work()).trouble
    assert (trouble and trouble.reason) == reason


def set_key(monkeypatch, address, key=KEY):
    monkeypatch.setenv(keys.KEY_VARIABLE, key)
    monkeypatch.setenv(keys.OWNER_VARIABLE, address)


def test_the_key_goes_to_its_own_endpoint_alone(serve, generate, monkeypatch):
    own, other = serve(ollama(key=KEY)), serve(ollama())
    set_key(monkeypatch, own.v1)
    assert generate(own.v1)[1]["model_clues"] > 0
    generate(other.v1)
    own.behavior = sends("", 307, Location=f"{other.v1}/chat/completions")
    count = len(other.requests)
    generate(own.v1)
    generate(f"{own.site}/someone-else/v1")
    assert len(other.requests) == count > 0
    assert not any("authorization" in each.headers for each in [*other.requests, own.requests[-1]])


@pytest.mark.parametrize(
    ("behavior", "key", "cause"),
    [
        (ollama(key="another"), KEY, "rejected the API key"),
        (ollama(), f"{KEY}\né", "invalid characters"),
        (ollama(clues=lambda h: says({h.asked.wanted[0]: f"Qz {KEY}"})(h)), KEY, "were missing"),
    ],
)
def test_the_key_is_never_printed(serve, generate, monkeypatch, behavior, key, cause):
    server = serve(behavior)
    set_key(monkeypatch, server.v1, key)
    document, _, said = generate(server.v1)
    assert cause in said and KEY not in said + json.dumps(document)


def test_a_local_server_is_not_reached_through_a_proxy(serve, generate, monkeypatch):
    proxy = serve(sends("", 502))
    monkeypatch.setenv("http_proxy", proxy.site)
    monkeypatch.setenv("no_proxy", "")
    assert generate(serve(ollama()).v1)[1]["grid"] == "model" and proxy.requests == []


def test_options_that_do_not_go_together(serve, cli):
    server = serve(ollama())
    with_password = server.v1.replace("//", f"//me:{KEY}@")
    for options in (
        ["--endpoint", server.v1],
        ["--model", "small"],
        ["--timeout", "5"],
        ["--endpoint", server.v1.removeprefix("http://"), "--model", "small"],
        ["--endpoint", with_password, "--model", "small"],
        ["--endpoint", f"{server.v1}?key={KEY}", "--model", "small"],
        ["--feed", server.site, "--words", "list.csv"],
    ):
        ran = cli("crossword", "generate", *options)
        assert ran.status == 2 and KEY not in ran.err
    assert server.requests == []


@pytest.mark.parametrize("server", ["ollama", "llamacpp"])
def test_recorded_replies_end_in_a_valid_puzzle(serve, generate, corpus, server):
    recorded = json.loads((corpus / "services" / f"{server}_exchanges.json").read_bytes())
    for exchange in recorded.values():
        address = serve(sends(exchange["body"], exchange.get("status", 200))).v1
        document, _, _ = generate(address, "--timeout", 1)
        assert checker.pattern_problems(checker.shape(document), "easy", "letters") == []


@pytest.mark.parametrize(("lang", "style"), [("en", "mini"), ("pt", "arrow")])
def test_a_dense_style_asks_for_clues_alone(serve, generate, lang, style):
    server = serve(ollama())
    document, origin, _ = generate(server.v1, "--style", style, lang=lang)
    assert (origin["grid"], origin["style"]) == ("drawn", style)
    assert all(request.wanted for request in server.requests)
    assert origin["model_clues"] > 0
    assert dense_checker.shape_problems(checker.shape(document), lang, style) == []
    if style == "arrow":
        assert "At most 22 characters" in server.requests[0].body["messages"][0]["content"]
        assert dense_checker.arrow_problems(document) == []
