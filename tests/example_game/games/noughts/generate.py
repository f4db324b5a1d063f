from qtpuzzles.core.game import Deal, Json, Recent
from qtpuzzles.core.options import Options
from qtpuzzles.core.seeds import Dice, new_seed
from qtpuzzles.core.work import Work


def deal(options: Json, recent: Recent, work: Work) -> Deal:
    given = Options.parse(options).seed
    seed = new_seed() if given is None else given
    puzzle = {"order": Dice("noughts", seed).shuffled(range(9))}
    return Deal("noughts", puzzle, {"options": options, "seed": seed})
