from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import pixel_font
from qtpuzzles.ui.kit.board_view import BoardModel, TileDelegate


class MarksModel(BoardModel[str]):
    def cell_name(self, cell: int) -> str:
        return f"{cell + 1} {self.looks[cell].strip('.')}"


class MarkDelegate(TileDelegate[str]):
    def draw(self, painter: QPainter, box: QRectF, look: str) -> None:
        painter.setPen(QColor(theme.current().text))
        painter.setFont(pixel_font(box.height() / 2))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, look)
