"""The page that would be printed or saved, drawn off the GUI thread."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.core.work import Work
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.printing import pages
from qtpuzzles.ui.games.crossword.printing.paper import page_layout
from qtpuzzles.ui.games.crossword.printing.pictures import page_image
from qtpuzzles.ui.games.crossword.printing.printout import Printout
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.widgets import ToolButton, action, column, frame, label, row

_IMAGE_SIDE = 1500


class Drawn(NamedTuple):
    image: QImage
    printout: Printout
    page_counts: tuple[int, ...]
    """Of each part, so that turning a page composes only the part that holds it."""


def _image(page: pages.Page, size: QSizeF) -> QImage:
    return page_image(page, size, _IMAGE_SIDE / max(size.width(), size.height()))


def _draw(
    printout: Printout, paper: str, number: int, counts: tuple[int, ...], work: Work
) -> Drawn:
    if not paper:
        size, page = pages.compose_picture(printout)
        return Drawn(_image(page, size), printout, (1,))
    layout, parts = page_layout(paper), pages.parts(printout)
    area = pages.printable_area(layout)
    composed: dict[int, list[pages.Page]] = {}

    def compose(index: int) -> list[pages.Page]:
        work.check()
        if index not in composed:
            composed[index] = pages.compose(parts[index], area)
        return composed[index]

    counts = counts or tuple(len(compose(index)) for index in range(len(parts)))
    places = [(index, page) for index, count in enumerate(counts) for page in range(count)]
    index, within = places[min(number, len(places) - 1)]
    image = _image(compose(index)[within], QSizeF(layout.fullRectPoints().size()))
    return Drawn(image, printout, counts)


class _Paper(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(180, 230)

    def paintEvent(self, _: QPaintEvent) -> None:
        if self.image.isNull():
            return
        ratio = self.devicePixelRatioF()
        shown = self.image.scaled(
            (self.size() - QSize(2, 2)) * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        shown.setDevicePixelRatio(ratio)
        size = shown.deviceIndependentSize()
        spare = QSizeF(self.size()) - size
        box = QRectF(spare.width() // 2, spare.height() // 2, size.width(), size.height())
        with QPainter(self) as painter:
            painter.fillRect(box.adjusted(-1, -1, 1, 1), QColor(theme.current().border))
            painter.drawImage(box.topLeft(), shown)


class Preview(QWidget):
    def __init__(self, shell: Shell, drawn: Callable[[Printout], object]) -> None:
        """``drawn`` is told of each new printout, once it is in view."""
        super().__init__()
        self._shell, self._tell_drawn = shell, drawn
        self._drawn: Drawn | None = None
        self._paper, self._number = "", 0
        self.sheet, self.caption = _Paper(), label("", "muted", wrap=False)
        self.sheet.setAccessibleName(self.tr("Preview"))
        back = action(self, self.tr("Previous page"), lambda: self._turn(-1), "PgUp", icon="back")
        on = action(self, self.tr("Next page"), lambda: self._turn(1), "PgDown", icon="forward")
        back.setObjectName("preview-previous-page")
        on.setObjectName("preview-next-page")
        self.addActions([back, on])
        self._turners = ToolButton(back), ToolButton(on)
        turning = row(None, self._turners[0], self.caption, self._turners[1], None)
        self.setLayout(column(frame(column(self.sheet, turning, spacing=4, margin=10), "well")))

    def show_printout(self, printout: Callable[[Work], Printout], paper: str) -> None:
        """With no paper, as a picture."""
        self._paper, self._drawn, number = paper, None, self._number

        def shown(drawn: Drawn) -> None:
            self._show(drawn)
            self._tell_drawn(drawn.printout)

        self._start(lambda work: _draw(printout(work), paper, number, (), work), shown)

    def _turn(self, step: int) -> None:
        if drawn := self._drawn:
            number = self._number = (self._number + step) % sum(drawn.page_counts)
            paper, counts = self._paper, drawn.page_counts
            self._start(lambda work: _draw(drawn.printout, paper, number, counts, work), self._show)
            self._shell.say(self._page_text(drawn))

    def _start(self, job: Callable[[Work], Drawn], done: Callable[[Drawn], None]) -> None:
        self._shell.workers.cancel_owned_by(self)
        self._shell.workers.start(job, done, owner=self)

    def _show(self, drawn: Drawn) -> None:
        total = sum(drawn.page_counts)
        self._drawn, self._number = drawn, min(self._number, total - 1)
        self.sheet.image = drawn.image
        self.sheet.update()
        self.caption.setText(self._page_text(drawn) if self._paper else "")
        for turner in self._turners:
            turner.setVisible(total > 1)

    def _page_text(self, drawn: Drawn) -> str:
        text = self.tr("Page {number} of {total}")
        return text.format(number=self._number + 1, total=sum(drawn.page_counts))
