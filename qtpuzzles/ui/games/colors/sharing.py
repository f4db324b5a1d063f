"""A result in few words: for Today's tile, and to pass on. It never shows a color."""

from PySide6.QtCore import QObject

from qtpuzzles.core.records import Play
from qtpuzzles.core.replay import last_state
from qtpuzzles.games.colors import GAME
from qtpuzzles.games.colors.medals import medal_for
from qtpuzzles.games.colors.par import par_in
from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.games.colors.medals import EMOJI, medal_name
from qtpuzzles.ui.games.colors.wording import flooded_text

_SQUARES = {"emoji": "🟩🟨⬜", "contrast": "🟧🟦⬜"}
"""For a move within par, one over it, and one to spare."""
_LONGEST_BAR, _SQUARES_A_LINE = 30, 10


def scored_state(play: Play) -> State:
    """Where a play stands or, if it has ended, where it did so."""
    moves = play.moves[: play.result.moves] if play.result else play.moves
    state: State = last_state(GAME.rules[play.rules_version], play.puzzle, moves)
    return state


def medal_of(play: Play) -> str | None:
    par, score = par_in(play.facts), play.result.score if play.result else None
    return None if par is None or score is None else medal_for(score, par)


class Summary(QObject):
    def progress(self, play: Play) -> str:
        if play.result is None or play.result.score is None:
            state = scored_state(play)
            share = flooded_text(state.region.bit_count(), len(state.board.digits))
            #: {share} is the percentage of the board that was flooded.
            text = self.tr("Lost at {share}") if play.result else self.tr("{share} flooded")
            return text.format(share=share)
        if medal := medal_of(play):
            moves = self.tr("%n move(s)", "", play.result.score)
            return f"{medal_name(medal)} · {moves}"
        return self.tr("Won in %n move(s)", "", play.result.score)

    def verdict(self, play: Play) -> str:
        """As “Gold · 15 moves · par 15”."""
        par, parts = par_in(play.facts), [self.progress(play)]
        if par is not None:
            beaten = play.result and play.result.score is not None and play.result.score < par
            text = self.tr("beat par {par}!") if beaten else self.tr("par {par}")
            parts.append(text.format(par=par))
        return " · ".join(parts)

    def share(self, play: Play, heading: str, style: str) -> str:
        lines, medal = [heading, self.verdict(play)], medal_of(play)
        if style in _SQUARES:
            lines[-1] = f"{EMOJI[medal]} {lines[-1]}" if medal else lines[-1]
            lines += self._bar(play, _SQUARES[style])
        else:
            sentence = lines[-1].replace(" · ", ", ")
            lines = [f"{heading}. {sentence}{'' if sentence.endswith('!') else '.'}"]
        if not play.puzzle.get("daily") and (code := play.origin.get("code")):
            lines.append(self.tr("Board code: {code}").format(code=code))
        return "\n".join(lines)

    def _bar(self, play: Play, squares: str) -> list[str]:
        state, par = scored_state(play), par_in(play.facts)
        made = len(state.route)
        if par is None or not state.is_flooded or max(made, state.limit or 0) > _LONGEST_BAR:
            return []
        bar = squares[0] * min(made, par) + squares[1] * (made - par)
        bar += squares[2] * (state.moves_left or 0)
        return [bar[at : at + _SQUARES_A_LINE] for at in range(0, len(bar), _SQUARES_A_LINE)]
