"""Notable Colors boards, as regression and screenshot cases."""

from typing import NamedTuple


class Notable(NamedTuple):
    size: int
    difficulty: str
    seed: int
    first_cells: str
    guide: int
    par: int

    @property
    def options(self):
        return {"size": self.size, "difficulty": self.difficulty, "seed": self.seed}


NOTABLE = {
    "late islands": Notable(12, "normal", 114, "3042124000002342", 14, 14),
    "forced repeats": Notable(8, "normal", 479, "1133041223120314", 14, 10),
    "greedy far from par": Notable(12, "expert", 113, "5540140325400126", 34, 22),
    "narrow route": Notable(8, "expert", 479, "6516516151432201", 13, 13),
    "drawn twice": Notable(8, "expert", 963, "6262515644333635", 17, 14),
    "too large to prove": Notable(24, "expert", 1, "3414031160216046", 51, 36),
}
