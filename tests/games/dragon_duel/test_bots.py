import pytest

from dragontable import bot
from dragontable.games.shelf import build
from tests.games.dragon_duel.positions import GAME, at_start, dragon, in_flight


def choices(level, state):
    return {bot(level, GAME, seed).choose(state.view(0)) for seed in range(10)}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_attacks_the_dragon_on_its_dot(level):
    assert choices(level, in_flight(dragon(), dragon())) == {"attack 1"}


def test_normal_takes_the_line_that_leads_to_a_rival():
    assert choices("normal", in_flight(dragon(), dragon("h2", toward="h4"))) == {"fly c12"}


def test_normal_finishes_off_the_weakest_rival():
    state = at_start(dragon(hand="spark"), dragon("r4"), dragon("r8", life="combat-1"))
    assert choices("normal", state) == {"cast spark 2"}


def test_normal_judges_each_effect_by_its_own_target():
    effects = [{"effect": "damage", "amount": 1}, {"effect": "more-steps", "amount": 1}]
    card = {"id": "lunge", "kind": "tongue", "number": 1, "effects": effects}
    game = build(GAME.edition.data | {"cards": [*GAME.edition.data["cards"], card]})
    state = at_start(dragon(hand="lunge"), dragon("r5"), game=game)
    assert choices("normal", state) == {"cast lunge 1"}
