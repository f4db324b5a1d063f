"""Which pages a print dialog asked for, where the printer's own system does not see to it."""

from collections.abc import Callable

from PySide6.QtPrintSupport import QPrinter


def chosen_pages(printer: QPrinter) -> Callable[[int], list[int]]:
    """Given the number of pages, the result lists those to send, from 0."""
    # A list such as 2,4-5 in Qt's own dialog goes straight to CUPS, and leaves this empty.
    ranges = printer.pageRanges()
    is_ranged = printer.printRange() == QPrinter.PrintRange.PageRange and not ranges.isEmpty()
    step = -1 if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst else 1
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    collates = printer.collateCopies()

    def chosen(count: int) -> list[int]:
        pages = [page for page in range(count) if not is_ranged or ranges.contains(page + 1)][
            ::step
        ]
        return pages * copies if collates else [page for page in pages for _ in range(copies)]

    return chosen
