"""Dailies played straight into a store, at whatever time the clock shows."""

from datetime import timedelta

from qtpuzzles import games
from qtpuzzles.core import clock
from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.core.session import Session, new_play
from qtpuzzles.core.work import Work
from tests.support.sessions import reopen, win

DAILY_IDS = ("word", "duet", "quartet", "colors", "mini", "crossword")


def series(daily_id, language="en"):
    (found,) = [each for each in games.all_series(language) if each.daily.id == daily_id]
    return found


def puzzle(daily_id, number=None, language="en"):
    day = clock.today() if number is None else DAY_ZERO + timedelta(days=number)
    return series(daily_id, language).on(day)


def begin_daily(store, daily_id="word", number=None, language="en", **options):
    wanted = puzzle(daily_id, number, language)
    if store.load(wanted.play_id):
        return reopen(store, wanted.play_id)
    game = games.load_game(wanted.game)
    deal = games.deal(game.id, wanted.options | options, {}, Work())
    session = Session(game, new_play(game, deal), store)
    session.save()
    return session


def win_daily(store, *which, **options):
    session = begin_daily(store, *which, **options)
    win(session)
    return session


def lose_daily(store, *which, **options):
    session = begin_daily(store, *which, **options)
    session.move(GIVE_UP)
    return session
