"""Loading the interface language, ours and Qt's own."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from qtpuzzles.core.languages import INTERFACE_LANGUAGES, REGIONS, best_language
from qtpuzzles.core.paths import shipped
from qtpuzzles.core.settings import Setting

LANGUAGE = Setting("language", "system", ("system", *INTERFACE_LANGUAGES))


def puzzle_language(chosen: str) -> str:
    """With none chosen, the nearest to the interface's."""
    return chosen or best_language([QLocale().name()])


class Translation(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._language = ""
        self._translators: list[QTranslator] = []

    def apply(self, choice: str) -> bool:
        """Switch to a language, or to the system's for any other choice. True if it changed."""
        system = QLocale.system()
        language = best_language([choice, *system.uiLanguages()], INTERFACE_LANGUAGES)
        if language == self._language:
            return False
        self._language = language
        usual = REGIONS.get(language, language)
        # The system's region has the player's own way of writing dates and numbers.
        QLocale.setDefault(system if system.name().startswith(language) else QLocale(usual))
        self.remove()
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ours = shipped("translations") / "compiled" / f"qtpuzzles_{language}.qm"
        for path in (f"{qt_folder}/qtbase_{usual}.qm", str(ours)):
            translator = QTranslator()
            if translator.load(path):
                QCoreApplication.installTranslator(translator)
                self._translators.append(translator)
        return True

    def remove(self) -> None:
        while self._translators:
            QCoreApplication.removeTranslator(self._translators.pop())
