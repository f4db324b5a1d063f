from qtpuzzles.games.noughts import GAME

from qtpuzzles.ui.games.contract import Presenter


class NoughtsPresenter(Presenter):
    game = GAME

    def title(self) -> str:
        return self.tr("Noughts")

    def blurb(self) -> str:
        return self.tr("Get three in a row. Keys 1 to 9 mark a cell.")


PRESENTER = NoughtsPresenter
