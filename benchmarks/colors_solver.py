"""The Colors solver on fixed seeds, and on published boards if their folder is given.

    python -m benchmarks.colors_solver [FOLDER with pc19.tsv and boards.tsv]

Times are CPU time and include reading the board. Exits 1 if a target is missed.
"""

import argparse
import sys
import time
import tracemalloc
from pathlib import Path
from statistics import mean

from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.generate import draw
from qtpuzzles.games.colors.par import Solution
from qtpuzzles.games.colors.rules import DIFFICULTIES, SIZES
from qtpuzzles.games.colors.solver import solve

SEEDS = range(10)


class TimedWork(Work):
    """Measures the longest stretch in which a search could not have been canceled."""

    def __init__(self) -> None:
        super().__init__()
        self.longest_ms, self._last = 0.0, time.process_time()

    def check(self) -> None:
        now = time.process_time()
        self.longest_ms, self._last = max(self.longest_ms, (now - self._last) * 1000), now


def timed(digits: str, work: Work) -> tuple[Solution, float]:
    started = time.process_time()
    par = solve(Board(digits), work)
    return par, (time.process_time() - started) * 1000


def peak_megabytes(board: Board) -> float:
    tracemalloc.start()
    solve(board, Work())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def fixed_seeds() -> dict[str, bool]:
    print("| Board | Guide | Par | Bound | Proven | Retries | Mean ms | Worst ms | MB |")
    print("|---" * 9 + "|")
    peaks, deaf = [], []
    for size in SIZES:
        for difficulty in DIFFICULTIES:
            drawn = [draw(size, difficulty, seed) for seed in SEEDS]
            work = TimedWork()
            pars, times = zip(*(timed(d.board.digits, work) for d in drawn), strict=True)
            deaf.append(work.longest_ms)
            peaks.append(peak_megabytes(drawn[times.index(max(times))].board))
            print(
                f"| {size}×{size} {difficulty} | {mean(len(d.guide) for d in drawn):.1f}"
                f" | {mean(len(p.route) for p in pars):.1f} | {mean(p.bound for p in pars):.1f}"
                f" | {sum(p.proven for p in pars)} | {sum(d.retries for d in drawn)}"
                f" | {mean(times):.0f} | {max(times):.0f} | {peaks[-1]:.0f} |"
            )
    print(f"Longest wait for a cancel: {max(deaf):.0f} ms")
    return {"under 300 MB": max(peaks) < 300, "cancels within 100 ms": max(deaf) < 100}


def rows(file: Path) -> list[list[str]]:
    return [line.split() for line in file.read_text("utf-8").splitlines()]


def pc19(file: Path) -> dict[str, bool]:
    boards = rows(file)
    pars, times = zip(*(timed(digits, Work()) for digits, _ in boards), strict=True)
    total, proven = sum(len(p.route) for p in pars), sum(p.proven for p in pars)
    print(
        f"pc19: {total} moves, {proven} proven, mean {mean(times):.1f}, worst {max(times):.0f} ms"
    )
    optimal = [p.bound for p in pars] == [int(fewest) for _, fewest in boards]
    return {"pc19 proven": optimal and proven == len(boards), "pc19 in 40 ms": mean(times) <= 40}


def random_boards(file: Path) -> dict[str, bool]:
    boards = rows(file)[1:]
    pars, times = zip(*(timed(row[2], Work()) for row in boards), strict=True)
    shapes = [(int(row[0]), int(row[1])) for row in boards]
    greedy, tatham, best = ([int(row[column]) for row in boards] for column in (3, 4, 5))
    total = sum(len(p.route) for p in pars)
    largest = mean(ms for ms, shape in zip(times, shapes, strict=True) if shape == (24, 7))
    print(
        f"boards: {total} moves (greedy {sum(greedy)}, Tatham {sum(tatham)}, best known"
        f" {sum(best)}), {sum(p.proven for p in pars)} of {len(pars)} proven,"
        f" 24×24 with 7 colors {largest:.0f} ms"
    )
    provable = [size <= 12 or (size, n) in ((18, 4), (18, 5), (24, 4)) for size, n in shapes]
    return {
        "never behind Tatham": all(len(p.route) <= t for p, t in zip(pars, tatham, strict=True)),
        "within 0.2% of the best known": total <= sum(best) * 1.002,
        "small boards proven": all(p.proven for p, due in zip(pars, provable, strict=True) if due),
        "24×24 in 500 ms": largest <= 500,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    targets = fixed_seeds()
    if folder:
        targets |= pc19(folder / "pc19.tsv") | random_boards(folder / "boards.tsv")
    missed = [name for name, met in targets.items() if not met]
    print("Missed:", ", ".join(missed) or "none")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
