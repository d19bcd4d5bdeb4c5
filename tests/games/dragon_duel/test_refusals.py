import pytest

from tests.games.dragon_duel.positions import (
    GAME,
    all_pass,
    at_start,
    dragon,
    duel,
    fly,
    hand,
    in_fight,
    in_flight,
)
from tests.games.playing import play, refusal


@pytest.mark.parametrize(
    ("position", "seat", "move", "reason"),
    [
        (duel, 0, "fly r1", "roll the die first"),
        (duel, 1, "roll", "it is not your turn"),
        (at_start, 0, "fly r1", "a window is open, so cast a spell or pass"),
        (at_start, 0, "cast mend", "you hold no mend"),
        (at_start, 0, "cast unheard-of", "you hold no unheard-of"),
        (at_start, 0, "cast combat-1", "it is only placed in a fight, for its number"),
        (at_start, 0, "cast spark", "it can be played as 'cast spark 1'"),
        (at_start, 0, "cast spark 7", "it can be played as 'cast spark 1'"),
        (at_start, 0, "maneuver spark 1", "it can be played as 'cast spark 1'"),
        (at_start, 1, "cast stoneskin", "it is played only just before or after your own flight"),
        (in_flight, 0, "land", "you still have 4 steps to fly"),
        (in_flight, 0, "pause", "fly a step first"),
        (in_flight, 0, "fly r11", "without a sharp turn you can fly only to r1 or c12"),
        (in_flight, 0, "attack 0", "you can attack only another dragon on your own dot"),
        (in_flight, 0, "cast spark 1", "it is played only in a window, or on your step of a fight"),
        (in_fight, 0, "pass", "you are attacking, and must place a card"),
        (in_fight, 0, "place combat-9", "you hold no combat-9"),
        (in_fight, 1, "place combat-1", "it is not your step of the fight"),
    ],
)
def test_an_illegal_move_says_why(position, seat, move, reason):
    state = position(dragon(hand="spark"), dragon(hand="stoneskin"))
    assert refusal(state, move, seat) == reason


def test_a_second_pass_says_why():
    state = at_start(dragon(), dragon())
    play(state, "pass")
    assert refusal(state, "pass", seat=0) == "you have already passed"


@pytest.mark.parametrize(
    ("attacks", "when"), [("once-per-stay", "on this dot"), ("once-per-turn", "this turn")]
)
def test_a_second_attack_says_why(attacks, when):
    state = in_fight(dragon(), dragon(), attacks=attacks)
    play(state, "place combat-1", "place combat-1")
    all_pass(state)
    assert refusal(state, "attack 1") == f"you have already attacked {when}"


def test_a_second_pause_and_a_step_too_many_say_why():
    state = in_flight(dragon(), dragon())
    play(state, "fly r1", "pause")
    all_pass(state)
    assert refusal(state, "pause") == "you have already paused on this dot"
    fly(state, "r2 r3 r4")
    assert refusal(state, "fly r5") == "you have no steps left"


def test_a_bad_choice_of_life_cards_says_why():
    state = GAME.new(2, seed=1, first=0)
    single = next(card for card in hand(state, 0) if hand(state, 0).count(card) == 1)
    assert refusal(state, f"life {single} {single}") == f"you hold only one {single}"
    assert refusal(state, "roll") == "choose your life cards first"
    move = state.moves(0)[0]
    play(state, move)
    assert refusal(state, move, seat=0) == "you have already chosen your life cards"
