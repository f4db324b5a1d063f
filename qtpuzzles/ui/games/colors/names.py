"""The words for the options of Colors, shared by its form and its presenter."""

from PySide6.QtCore import QCoreApplication


def size_title(size: object) -> str:
    return f"{size}×{size}"


def difficulty_titles() -> dict[str, str]:
    return {
        "easy": QCoreApplication.translate("ColorsNames", "Easy"),
        "normal": QCoreApplication.translate("ColorsNames", "Normal"),
        "hard": QCoreApplication.translate("ColorsNames", "Hard"),
        "expert": QCoreApplication.translate("ColorsNames", "Expert"),
    }


def mode_titles() -> dict[str, str]:
    return {
        #: The mode with no limit on moves.
        "casual": QCoreApplication.translate("ColorsNames", "Casual"),
        #: The mode with a limit on moves.
        "challenge": QCoreApplication.translate("ColorsNames", "Challenge"),
        #: The mode whose limit is the shortest route found.
        "perfect": QCoreApplication.translate("ColorsNames", "Perfect"),
    }
