import pytest

from tests.table.sitting import HOUR, before_roll


@pytest.fixture
def at(sit):
    return sit(before_roll("spark", "spark", ""), window_seconds=3)


def test_wait_holds_the_window_open_for_everyone(at):
    at.play(0, "roll", "pass")
    at.wait(2)
    at.table.call_wait(1, True)
    assert at.wait(HOUR) == []


def test_wait_holds_the_bots_too(sit):
    at = sit(before_roll("", "", "spark"), ["human", "human", "normal"], window_seconds=3)
    at.play(0, "roll", "pass")
    at.table.call_wait(1, True)
    assert at.wait(HOUR) == []


def test_letting_go_resumes_the_beat_where_it_stopped(at):
    at.play(0, "roll")
    at.wait(2)
    at.table.call_wait(1, True)
    at.wait(10)
    at.table.call_wait(1, False)
    assert at.wait(HOUR) == [(1, 13), (2, 13)]


@pytest.mark.parametrize("move", ["pass", "cast spark 0"])
def test_moving_lets_go(at, move):
    at.play(0, "roll")
    at.table.call_wait(1, True)
    at.wait(10)
    at.play(1, move)
    assert at.wait(HOUR)[-1] == (2, 13)


def test_the_window_is_held_until_the_last_one_lets_go(at):
    at.play(0, "roll")
    for seat in 1, 2:
        at.table.call_wait(seat, True)
    at.play(1, "pass")
    assert at.wait(HOUR) == []


def test_someone_elses_spell_does_not_take_a_wait_away(at):
    at.play(0, "roll")
    at.table.call_wait(1, True)
    at.play(0, "cast spark 1")
    assert at.wait(HOUR) == []


def test_an_armed_wait_holds_the_next_window_and_no_more(at):
    at.table.call_wait(1, True)
    at.play(0, "roll", "pass")
    assert at.wait(HOUR) == []
    at.play(1, "pass")
    at.wait(HOUR)
    at.play(0, "fly r1", "pause")
    assert [seat for seat, _ in at.wait(HOUR)] == [1, 2]


def test_an_armed_wait_lasts_through_moves_that_open_no_window(at):
    at.play(0, "roll", "pass")
    at.wait(HOUR)
    at.table.call_wait(1, True)
    at.play(0, "fly r1", "fly r2", "pause")
    assert at.wait(HOUR) == []


def test_a_wait_can_be_disarmed(at):
    at.table.call_wait(1, True)
    at.table.call_wait(1, False)
    at.play(0, "roll")
    assert at.due == (3, 1)


def test_others_learn_of_a_wait_only_when_it_holds_a_window(at):
    other = at.screen(0, 2)
    at.table.call_wait(1, True)
    assert other.messages == []
    at.play(0, "roll")
    assert other.messages[-1]["window"] == {"seconds_left": 3, "running": False, "holding": [1]}
