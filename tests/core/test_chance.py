from collections import Counter

import pytest

from dragontable.core.chance import Chance, ImpossibleOutcome


def picks(chance, times=20):
    return [chance.pick(range(1000)) for _ in range(times)]


def test_a_seed_fixes_the_luck():
    assert picks(Chance(1)) == picks(Chance(1)) != picks(Chance(2))


def test_without_a_seed_the_luck_is_fresh():
    assert picks(Chance()) != picks(Chance())


def test_an_option_weighs_as_much_as_the_times_it_is_listed():
    chance = Chance(0)
    rolls = Counter(chance.roll("aaab") for _ in range(2000))
    assert rolls["b"] == pytest.approx(500, abs=60)


def test_a_copy_goes_on_alike_and_apart():
    chance = Chance(0)
    picks(chance)
    twin = chance.copy()
    assert picks(chance) == picks(twin)


def test_a_draw_takes_one_copy_from_the_pile():
    chance = Chance(0)
    chance.script(["b"])
    assert chance.draw(("a", "b", "b")) == ("b", ("a", "b"))


def test_outcomes_are_noted_until_they_are_taken():
    chance = Chance(0)
    chance.script(["5", "4"])
    assert [chance.roll([4, 5]), chance.roll([4, 5])] == [5, 4]
    assert (chance.take_outcomes(), chance.take_outcomes()) == (("5", "4"), ())


def test_a_script_cannot_ask_for_the_impossible():
    chance = Chance(0)
    chance.script(["7"])
    with pytest.raises(ImpossibleOutcome):
        chance.roll([4, 5, 6])
