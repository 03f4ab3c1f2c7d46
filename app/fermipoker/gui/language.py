"""The window's language: the computer's, unless another has been chosen in the menu."""

from functools import cache

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtWidgets import QWidget

from fermipoker.gui.preferences import preference
from fermipoker_words.active import figure_locale, set_window_figures, set_window_locale
from fermipoker_words.locales import LANGUAGES, Locale

CHOICE = "language"  # the preference: empty, a language, or a tag such as en-XA


def computer_locale() -> Locale:
    """In English, where the computer's language is not one of the program's."""
    language, _, region = QLocale().name().partition("_")
    return Locale(language if language in LANGUAGES else "en", region)


def follow_figures(window: QWidget, locale: Locale | None) -> None:
    """Text and spin boxes write figures as the open event reads them."""
    set_window_figures(locale)
    wanted = figure_locale()
    qt = QLocale(str(wanted))
    if qt.decimalPoint() != wanted.decimal_mark:  # Qt knows no English in Brazil
        qt = QLocale("de" if wanted.decimal_mark == "," else "en")
    window.setLocale(qt)


def apply_language(app: QCoreApplication) -> None:
    """For the widgets that are made from now on, and for Qt's own words in them."""
    locale = computer_locale()
    language, _, region = preference(CHOICE).partition("-")
    if language in LANGUAGES and (region or language != locale.language):
        locale = Locale(language, region)
    set_window_locale(locale)
    app.removeTranslator(own := _translator(app))
    if locale.language != "en":
        folder = QtCore.QLibraryInfo.path(QtCore.QLibraryInfo.LibraryPath.TranslationsPath)
        if own.load(f"qtbase_{locale.language}", folder):
            app.installTranslator(own)


@cache
def _translator(app: QCoreApplication) -> QTranslator:
    return QTranslator(app)
