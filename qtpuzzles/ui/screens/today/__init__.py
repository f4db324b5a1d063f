"""Today: what is left of the day's puzzles, and one key to start each."""

from qtpuzzles.ui.screens.today.screen import TodayScreen

SCREEN = TodayScreen
