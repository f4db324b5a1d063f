"""From a level to a clued puzzle: proposed patterns first, then drawn ones, then random ones."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making import clues
from qtpuzzles.games.crossword.making.cluing import ClueChooser
from qtpuzzles.games.crossword.making.fill import Favor, fill
from qtpuzzles.games.crossword.making.levels import Level
from qtpuzzles.games.crossword.making.pattern import Pattern, Square
from qtpuzzles.games.crossword.making.repair import repaired
from qtpuzzles.games.crossword.making.stock import FreshWord, Selection, Stock, Word, stock_for
from qtpuzzles.games.crossword.making.supply import shuffled_drawn, sketch
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.lexicon.bank import RARITIES, load_bank

ANSWERS_AVOIDED = 180

TRIES_A_FILL = 6000
_ATTEMPTS_A_PROPOSAL = 6
_RANDOM_PATTERNS = 8
# A repair that changes more of the grid than this is no longer the proposer's pattern.
_MOST_REPAIRED = 0.4
_SMALLEST_TOPIC = 100
# How often a slot of a hard grid tries words that have a quiz clue first.
_QUIZ_FAVOR = 0.35


class Order(NamedTuple):
    language: str
    level: Level
    seed: int
    topic: str = ""
    recent: Sequence[str] = ()
    """Folded answers, oldest first. The last ANSWERS_AVOIDED are kept out."""
    proposals: Sequence[Collection[Square]] = ()
    """The black cells of patterns to try first. Each is validated, and repaired if need be."""
    fresh: Sequence[FreshWord] = ()
    """Those that are fit to use get slots of their own, and keep their clues."""
    used_clues: Sequence[str] = ()
    """Texts, oldest first. An answer does not take the latest of its own if it has another."""


class Made(NamedTuple):
    puzzle: Puzzle
    origin: Json
    """``grid`` and ``retries``; ``relaxed``, if recent answers came back; ``repaired``, the cells
    changed in a proposal; and for a word list, ``remarks``."""


def make_puzzle(order: Order, work: Work) -> Made:
    """The same order and bank give the same puzzle. Raises Refusal if nothing fills."""
    level = order.level
    dice = Dice("crossword", order.language, level.difficulty, level.cell_kind, order.seed)
    work.report("grid")
    stock = stock_for(order.language, level.cell_kind, order.fresh)
    retries = 0
    work.report("words")
    favors = _favors(order, stock)
    for allowed in _widening_choices(order, stock, dice):
        for failures, (pattern, origin) in enumerate(_patterns(order, stock, dice, work)):
            # Every second failure gives up one of the slots kept for favored words.
            eased = [
                each._replace(reserved=max(0, each.reserved - failures // 2)) for each in favors
            ]
            if words := fill(pattern.slots(), stock, allowed, eased, TRIES_A_FILL, dice, work):
                work.report("clues")
                repeats = set(order.recent[-ANSWERS_AVOIDED:]) & {word.key for word in words}
                origin |= {"retries": retries, "relaxed": bool(repeats)}
                return Made(_clued(order, pattern, words, dice), origin)
            retries += 1
    raise Refusal("no-fill")


def _patterns(order: Order, stock: Stock, dice: Dice, work: Work) -> Iterator[tuple[Pattern, Json]]:
    """Valid patterns in the order they are tried, each with its part of the origin."""
    level = order.level
    for black in order.proposals:
        proposed = Pattern.from_black(level.size, black)
        # All of one color, or nearly, it has no shape for a repair to keep.
        if min(proposed.white.bit_count(), proposed.black.bit_count()) < level.size:
            continue
        for _ in range(_ATTEMPTS_A_PROPOSAL):
            if pattern := repaired(proposed, level, dice, work):
                changed = (pattern.white ^ proposed.white).bit_count()
                if changed <= _MOST_REPAIRED * level.size**2:
                    yield pattern, {"grid": "model", "repaired": changed}
    drawn: Iterable[Pattern] = shuffled_drawn(level, dice)
    if order.fresh:
        drawn = _roomiest_first(drawn, _fresh(stock), _reserved(level))
    for pattern in drawn:
        yield pattern, {"grid": "drawn"}
    for _ in range(_RANDOM_PATTERNS):
        if pattern := repaired(sketch(level, dice), level, dice, work):
            yield pattern, {"grid": "random"}


def _roomiest_first(patterns: Iterable[Pattern], words: Selection, enough: int) -> list[Pattern]:
    def room(pattern: Pattern) -> int:
        slots = Counter(len(slot.cells) for slot in pattern.slots()).items()
        return min(enough, sum(min(count, words[length].bit_count()) for length, count in slots))

    return sorted(patterns, key=room, reverse=True)


def _fresh(stock: Stock) -> Selection:
    return stock.select(lambda word: not word.banked)


def _reserved(level: Level) -> int:
    """How many slots are kept for fresh words, or for a topic."""
    return level.size // 2


def _widening_choices(order: Order, stock: Stock, dice: Dice) -> Iterator[Selection]:
    """The words to fill from: each choice is tried on every pattern before the next."""
    avoided = order.recent[-ANSWERS_AVOIDED:]
    allowed = _allowed(order, stock, avoided)
    if share := order.level.resting:
        awake = stock.select(
            lambda word: (
                not word.banked or word.banked.topic == order.topic or dice.random() > share
            )
        )
        yield defaultdict(int, {length: allowed[length] & awake[length] for length in awake})
    yield allowed
    if len(avoided) > ANSWERS_AVOIDED // 3:
        yield _allowed(order, stock, avoided[-(ANSWERS_AVOIDED // 3) :])
    if avoided:
        yield _allowed(order, stock, ())


def _allowed(order: Order, stock: Stock, avoided: Sequence[str]) -> Selection:
    excluded = set(avoided)
    topic_rarities = _topic_rarities(order)

    def allowed(word: Word) -> bool:
        if word.key in excluded:
            return False
        if not word.banked:
            return True
        on_topic = word.banked.topic == order.topic
        return word.banked.rarity in (topic_rarities if on_topic else order.level.rarities)

    return stock.select(allowed)


def _topic_rarities(order: Order) -> Sequence[str]:
    """The level's rarities, and more if they leave too little of the topic, as of old words."""
    bank = load_bank(order.language).traits
    counts = Counter(entry.rarity for entry in bank if entry.topic == order.topic)
    for end in range(len(order.level.rarities), len(RARITIES)):
        if sum(counts[rarity] for rarity in RARITIES[:end]) >= _SMALLEST_TOPIC:
            return RARITIES[:end]
    return RARITIES


def _favors(order: Order, stock: Stock) -> list[Favor]:
    favors = []
    reserved = _reserved(order.level)
    if order.fresh:
        favors.append(Favor(_fresh(stock), reserved=reserved))
    if order.topic:
        on_topic = stock.select(lambda word: word.banked and word.banked.topic == order.topic)
        favors.append(Favor(on_topic, reserved=0 if order.fresh else reserved))
    if order.level.quiz_chance == 1:
        quizzed = stock.select(lambda word: word.banked and word.banked.has_quiz)
        favors.append(Favor(quizzed, _QUIZ_FAVOR))
    return favors


def _clued(order: Order, pattern: Pattern, words: Sequence[Word], dice: Dice) -> Puzzle:
    level, slots = order.level, pattern.slots()
    revealed = clues.choose_revealed(slots, level.revealed, dice)
    chooser = ClueChooser(level.difficulty, order.used_clues, dice)
    chosen = clues.choose_clues(words, level.quiz_chance, chooser, dice)
    return Puzzle(
        level.size,
        level.size,
        clues.grid_cells(level.size**2, slots, words, revealed),
        clues.entries(slots, words, chosen),
        order.language,
        level.cell_kind,
        level.difficulty,
    )
