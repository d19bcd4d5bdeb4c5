"""Drawing, and the new hand that comes the moment the last card is played."""

from dragontable.core.event import Reshuffled
from dragontable.games.dragon_duel import events
from dragontable.games.dragon_duel.cards import Card, Cards, in_order, without
from dragontable.games.dragon_duel.duel import Duel


def draw(duel: Duel, number: int) -> Cards:
    """The discards become the pile only when a card is needed and there is none."""
    cards = []
    for _ in range(number):
        if not duel.pile:
            duel.pile, duel.discards = duel.discards, ()
            duel.announce(Reshuffled(len(duel.pile)))
        card, duel.pile = duel.chance.draw(duel.pile)
        cards.append(card)
    return tuple(cards)


def play_from_hand(duel: Duel, seat: int, card: Card) -> None:
    """The card is not yet discarded, so it cannot come back in the new hand."""
    dragon = duel.dragons[seat]
    dragon.hand = without(dragon.hand, card)
    if not dragon.hand:
        dragon.hand = in_order(draw(duel, duel.edition.new_hand))
        duel.announce(events.DrewNewHand(seat, len(dragon.hand)))


def discard(duel: Duel, *cards: Card) -> None:
    duel.discards += cards
