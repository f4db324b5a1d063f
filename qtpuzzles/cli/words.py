"""``words list|daily|review|bench``, and the options of ``play words``."""

import argparse
import time
from pathlib import Path

from qtpuzzles.cli.common import Failure, UsageError, add_date, add_language, add_seed, emit
from qtpuzzles.cli.dailies import day_to_play
from qtpuzzles.core import clock
from qtpuzzles.core.daily import day_number
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.words import challenge, daily
from qtpuzzles.games.words.dictionary import guess_move, spelled
from qtpuzzles.games.words.generate import puzzle
from qtpuzzles.games.words.rules import DAILY_LENGTH, RULES, TRIES, WordsRules
from qtpuzzles.lexicon import wordlists
from qtpuzzles.lexicon.folding import fold

_LARGEST_LIST_MB = 4
_CAUSES = {
    "not-a-word": "{word} isn't in the dictionary",
    "too-short": "{word} has fewer than {length} letters",
    "too-long": "{word} has more than {length} letters",
    "keep-letter": "letter {place} must be {letter}",
    "use-letter": "the guess must contain {letter} at least {count} time(s)",
    "absent-letter": "letter {place} can't be {letter}: the word has none",
    "wrong-place": "letter {place} can't be {letter}",
    "extra-letter": "letter {place} can't be {letter}: the word has only {count}",
    "finished": "the game is already over",
    "bad-code": "{code} isn't a challenge code",
}


def explain(refusal: Refusal) -> str:
    return _CAUSES.get(refusal.reason, refusal.reason).format(**refusal.details)


def _add_length(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--length", type=int, choices=wordlists.LENGTHS, default=5, help="default: 5"
    )


def _add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", choices=RULES, default="normal", help="default: normal")


def add_play_options(parser: argparse.ArgumentParser) -> None:
    add_language(parser)
    _add_length(parser)
    add_seed(parser)
    _add_rules(parser)
    parser.add_argument("--boards", type=int, choices=TRIES, default=1, help="default: 1")
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--daily", action="store_true", help="today's word; with --boards, its Duet or Quartet"
    )
    source.add_argument("--code", help="a friend's challenge")
    add_date(parser)


def play_options(args: argparse.Namespace) -> Json:
    if args.boards > 1 and args.rules != "normal":
        raise UsageError(f"--rules {args.rules} only works with one board")
    day = day_to_play(args)
    if args.daily or args.code is not None:
        if args.seed is not None or args.length != DAILY_LENGTH:
            raise UsageError("--daily and --code can't be used with --seed or --length")
        if args.daily:
            options = {"mode": "daily", "language": args.lang, "rule": args.rules}
            options |= {"date": str(day)} if args.date else {}
            return options if args.boards == 1 else options | {"boards": args.boards}
        if args.boards != 1:
            raise UsageError("--code can't be used with --boards")
        _, language = challenge.decode(args.code)
        return {"mode": "challenge", "language": language, "rule": args.rules, "code": args.code}
    options = {"mode": "unlimited", "language": args.lang, "rule": args.rules}
    options |= {"length": args.length, "boards": args.boards}
    return options if args.seed is None else options | {"seed": args.seed}


def add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="subcommand", required=True)

    listing = commands.add_parser("list", help="print the answers or the accepted guesses")
    listing.add_argument("kind", choices=("answers", "guesses"))
    add_language(listing)
    _add_length(listing)
    listing.set_defaults(run=_list)

    day = commands.add_parser("daily", help="print a day's word")
    add_language(day)
    add_date(day)
    day.add_argument(
        "--boards", type=int, choices=(2, 4), default=1, help="the day's Duet or Quartet instead"
    )
    day.set_defaults(run=_daily)

    review = commands.add_parser("review", help="score guesses, with the coach's choice for each")
    review.add_argument("answer", metavar="ANSWER")
    review.add_argument("guesses", nargs="+", metavar="GUESS")
    add_language(review)
    _add_rules(review)
    review.set_defaults(run=_review)

    bench = commands.add_parser("bench", help="have the solver play every answer of a list")
    bench.add_argument("--answers", type=Path, required=True, metavar="FILE")
    bench.add_argument("--guesses", type=Path, required=True, metavar="FILE")
    bench.set_defaults(run=_bench)


def _list(args: argparse.Namespace) -> None:
    words = wordlists.answers if args.kind == "answers" else wordlists.guesses
    print("\n".join(words(args.lang, args.length)))


def _daily(args: argparse.Namespace) -> None:
    day = args.date or clock.today()
    words = daily.daily_answers(args.lang, day, args.boards)
    emit({"date": day.isoformat(), "number": day_number(day), "answer": words[0], "answers": words})


def _review(args: argparse.Namespace) -> None:
    from qtpuzzles.games.words.review import review

    rules, answer = WordsRules(), spelled(args.answer, args.lang)
    states = [rules.start(puzzle(args.lang, [answer], args.rules, "unlimited"))]
    failure = None
    for number, typed in enumerate(args.guesses, start=1):
        try:
            states.append(rules.apply(states[-1], guess_move(states[-1], typed)))
        except Refusal as refusal:
            if refusal.reason not in _CAUSES:
                raise
            failure = Failure(f"guess {number}: {explain(refusal)}")
            break
    for turn in review(states, Work()):
        (board,) = turn.boards
        fields = {"guess": turn.word, "hints": board.row.hints, "left": len(board.left)}
        emit(fields | {"best": turn.best, "skill": turn.skill, "luck": turn.luck})
    if failure:
        raise failure


def _read_list(path: Path, length: int | None = None) -> list[str]:
    with path.open("rb") as file:
        data = file.read(_LARGEST_LIST_MB * 2**20 + 1)
    if len(data) > _LARGEST_LIST_MB * 2**20:
        raise Failure(f"{path}: larger than {_LARGEST_LIST_MB} MB")
    try:
        # Folded as Spanish, so that a list with Ñ keeps it apart from N.
        words = fold(data.decode("utf-8-sig"), "es").split()
    except UnicodeDecodeError:
        raise Failure(f"{path}: not UTF-8 text") from None
    if not words:
        raise Failure(f"{path}: no words")
    length = length or len(words[0])
    if length not in wordlists.LENGTHS:
        raise Failure(f"{path}: words must have 4 to 7 letters")
    for word in words:
        if len(word) != length or not word.isalpha():
            raise Failure(f"{path}: {word[:40]} isn't a word of {length} letters")
    return words


def _bench(args: argparse.Namespace) -> None:
    from qtpuzzles.games.words.solver import Solver

    started = time.perf_counter()
    answers = _read_list(args.answers)
    games = list(Solver(answers, _read_list(args.guesses, len(answers[0])), Work()).games())
    tries = [len(game) for game in games]
    ms = round((time.perf_counter() - started) * 1000)
    fields = {"games": len(games), "total": sum(tries), "worst": max(tries), "ms": ms}
    emit(fields | {"opening": games[0][0]})
