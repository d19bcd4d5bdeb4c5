"""Duels that fit a view, dealt from the cards that it has not seen."""

from random import Random

from dragontable.core.chance import Chance
from dragontable.games.dragon_duel.cards import Cards, in_order, without
from dragontable.games.dragon_duel.duel import Dragon, Duel
from dragontable.games.dragon_duel.expert.instinct import Instinct
from dragontable.games.dragon_duel.view import DuelView, sample

_LIFE_CARDS_PASSED_OVER = 3


def imagine(view: DuelView, instinct: Instinct, random: Random) -> Duel:
    """Unlike a plain sample, it supposes that the others chose their cards with some sense."""
    duel = sample(view, Chance(random.getrandbits(64)))
    glimpsed = {glimpse.seat for glimpse in view.glimpses}
    for seat, dragon in enumerate(duel.dragons):
        if seat != view.seat and dragon.dot:
            if len(dragon.life) > 1 and duel.edition.life_cards == "chosen":
                _choose_life_card(duel, dragon, random)
            if seat not in glimpsed:
                _choose_hand(duel, seat, instinct, random)
    return duel


def _choose_life_card(duel: Duel, dragon: Dragon, random: Random) -> None:
    options = (dragon.life[1], *_take(duel, _LIFE_CARDS_PASSED_OVER, random))
    best = max(options, key=lambda card: card.number)
    dragon.life, duel.pile = (dragon.life[0], best), duel.pile + without(options, best)


def _choose_hand(duel: Duel, seat: int, instinct: Instinct, random: Random) -> None:
    """A short hand is what is left of a full one, and a placed card was picked out of it."""
    dragon = duel.dragons[seat]
    placed = (duel.placed,) if duel.placed and seat == duel.active else ()
    size = len(dragon.hand) + len(placed)
    hand = dragon.hand + placed + _take(duel, duel.edition.new_hand - size, random)
    while len(hand) > size:
        spent = instinct.fight_card(hand, random.random() < 0.5, random)
        hand, duel.pile = without(hand, spent), (*duel.pile, spent)
    if placed:
        duel.placed = instinct.fight_card(hand, True, random)
        hand = without(hand, duel.placed)
    dragon.hand = in_order(hand)


def _take(duel: Duel, most: int, random: Random) -> Cards:
    pile = list(duel.pile)
    taken = [pile.pop(int(random.random() * len(pile))) for _ in range(min(most, len(pile)))]
    duel.pile = tuple(pile)
    return tuple(taken)
