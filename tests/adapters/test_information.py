"""What a seat knows in OpenSpiel's duel: all that it has seen, and nothing else."""

from functools import cache
from random import Random

import pytest

import dragontable
from tests.adapters.editions import DUELS, SLEIGHTS, short_name
from tests.adapters.spiel import apply, following, known_to, load_game, pyspiel
from tests.games.playing import load, play_out

OURS = ["combat-1", "combat-1", "combat-5", "combat-5", "scry", "snatch", "scorch"]
THEIRS = ["combat-9", "combat-8", "combat-8", "combat-8", "combat-1", "fury", "hoard"]
OTHERS = ["combat-9", "ballad", "combat-5", "combat-9", "raid", "gust", "hoard"]


def window(theirs, face_down):
    """Seat 0 has rolled, and is asked first. Seat 1's face-up life card is always the same."""
    state = load_game(SLEIGHTS).new_initial_state()
    apply(state, "combat-1", "combat-9", *OURS, *theirs)
    return apply(
        state, "life combat-5 combat-5", f"life combat-9 {face_down}", "face clockwise", "roll", "6"
    )


def resampled(state, seat, seed=1):
    return state.resample_from_infostate(seat, Random(seed).random)


def assert_alike_to_seat_0(one, other):
    assert known_to(one, 1) != known_to(other, 1)
    assert known_to(one, 0) == known_to(other, 0)
    assert resampled(one, 0).serialize() == resampled(other, 0).serialize()


@cache
def moments(name, players):
    """Every state of a random game's first few hundred moves."""
    real = play_out(load(name).new(players, seed=2), "random", limit=500)
    return [state.clone() for state in following(name, real.record())]


def test_another_seats_hand_and_life_card_leave_no_trace():
    assert_alike_to_seat_0(window(THEIRS, "combat-8"), window(OTHERS, "ballad"))


def test_another_seats_draws_leave_no_trace():
    one, other = (apply(window(THEIRS, "combat-8"), "pass", "cast hoard") for _ in range(2))
    assert_alike_to_seat_0(apply(one, "raid", "gust"), apply(other, "flood", "ballad"))


def test_a_face_down_card_leaves_no_trace():
    state = apply(window(THEIRS, "combat-8"), "pass", "pass")
    apply(state, *[f"fly r{hour}" for hour in range(1, 7)], "land", "pass", "pass")
    apply(state, "face clockwise", "roll", "4", "pass", "pass", "attack 0", "pass", "pass")
    assert_alike_to_seat_0(apply(state.clone(), "place fury"), apply(state, "place hoard"))


def test_a_theft_shows_only_the_stolen_card():
    one, other = window(THEIRS, "combat-8"), window(OTHERS, "ballad")
    assert_alike_to_seat_0(*(apply(state, "cast snatch 1", "hoard") for state in (one, other)))


def test_a_peek_shows_the_hand_but_not_the_life_card():
    swapped = ["ballad" if index == 1 else card for index, card in enumerate(THEIRS)]
    one, other = window(THEIRS, "combat-8"), window(swapped, "ballad")
    assert_alike_to_seat_0(*(apply(state, "cast scry 1") for state in (one, other)))
    assert known_to(apply(window(OTHERS, "ballad"), "cast scry 1"), 0) != known_to(one, 0)
    assert resampled(one, 0).view(1).hand == one.view(1).hand


def test_a_pass_is_known_only_to_its_own_seat():
    before = window(THEIRS, "combat-8")
    after = apply(before.clone(), "pass")
    assert known_to(after, 1) == known_to(before, 1)
    assert known_to(after, 0)[0] == known_to(before, 0)[0] + '{"move":"pass"}\n'


def test_a_seat_recalls_how_it_came_to_what_it_sees():
    one, other = window(THEIRS, "combat-8"), window(THEIRS, "combat-8")
    apply(one, "cast scry 1", "cast snatch 1", "fury")
    apply(other, "cast snatch 1", "fury", "cast scry 1")
    assert one.observation_tensor(0) == other.observation_tensor(0)
    assert one.information_state_string(0) != other.information_state_string(0)


@pytest.mark.parametrize(("name", "players"), DUELS, ids=short_name)
def test_an_information_state_only_grows_and_settles_the_observation(name, players):
    last = [("", "")] * players
    for state in moments(name, players)[:250]:
        for seat, (recalled, seen) in enumerate(last):
            last[seat] = state.information_state_string(seat), state.observation_string(seat)
            assert last[seat][0].startswith(recalled)
            assert last[seat][0] != recalled or last[seat][1] == seen


@pytest.mark.parametrize(("name", "players"), DUELS, ids=short_name)
def test_a_resample_keeps_what_the_seat_knows_and_takes_nothing_else(name, players):
    for number, state in list(enumerate(moments(name, players)))[::5]:
        seat = number // 5 % players
        world = resampled(state, seat, seed=number)
        assert known_to(world, seat) == known_to(state, seat)
        assert world.current_player() == state.current_player()
        # The two differ in their secrets, so they give the same sample only if it uses none.
        one, other = resampled(state, seat, seed=-1), resampled(world, seat, seed=-1)
        assert str(one) == str(other)
        assert known_to(one, (seat + 1) % players) == known_to(other, (seat + 1) % players)


def test_resamples_differ_and_play_on():
    state = window(THEIRS, "combat-8")
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    worlds = [apply(state.resample_from_infostate(0, sampler), "pass") for _ in range(5)]
    assert len({world.information_state_string() for world in worlds}) == 5


def test_a_chance_node_is_not_resampled():
    with pytest.raises(dragontable.SetupError, match="a chance node cannot be resampled"):
        resampled(load_game("dragon-duel").new_initial_state(), 0)


def test_a_public_observer_sees_no_hand():
    kind = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    observer, state = load_game(SLEIGHTS).make_py_observer(kind), window(THEIRS, "combat-8")
    observer.set_from(state, 0)
    assert observer.dict["hand_size"].tolist() == [5, 5]
    assert not observer.dict["hand"].any()
    assert "scry" not in observer.string_from(state, 0)
