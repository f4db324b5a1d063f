"""The calendar: a month of one daily or of all, from which any past day opens."""

from qtpuzzles.ui.screens.calendar.screen import CalendarScreen

SCREEN = CalendarScreen
