"""Which pages a print dialog asked for, where the printer's own system does not see to it."""

from collections.abc import Callable

from PySide6.QtPrintSupport import QPrintEngine, QPrinter

_CUPS_OPTIONS = 0xFE00
"""The print engine's property that holds what Qt's dialog has left to CUPS."""


def chosen_pages(printer: QPrinter) -> Callable[[int], list[int]]:
    """Given the number of pages, the result lists those to send, from 0."""
    ranges = printer.pageRanges()
    is_ranged = printer.printRange() == QPrinter.PrintRange.PageRange and not ranges.isEmpty()
    cups = printer.printEngine().property(QPrintEngine.PrintEnginePropertyKey(_CUPS_OPTIONS))
    # CUPS would pick its range out of ours.
    is_ranged &= "page-ranges" not in (cups or ())
    step = -1 if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst else 1
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    collates = printer.collateCopies()

    def chosen(count: int) -> list[int]:
        pages = [page for page in range(count) if not is_ranged or ranges.contains(page + 1)][
            ::step
        ]
        return pages * copies if collates else [page for page in pages for _ in range(copies)]

    return chosen
