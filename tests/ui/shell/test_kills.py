from tests.support.kills import check_kills


def test_a_killed_app_reopens_with_every_move_it_had_shown(home):
    """The long run is a benchmark."""
    assert check_kills(home, 6) > 0
