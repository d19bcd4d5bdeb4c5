"""Cards are data. What their effects do is in effects.py."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

Kind = Literal["combat", "maneuver", "incantation", "tongue"]
Target = Literal["self", "active", "other", "any"]
Timing = Literal["any", "start-window", "end-window", "fighting", "attacking", "defending"]

NAMED_TARGETS: tuple[Target, ...] = ("other", "any")
"""With these, the move names a seat."""


@dataclass(frozen=True, slots=True)
class Effect:
    name: str
    amount: int
    target: Target
    range: int | None
    timing: Timing
    stones: int = 0


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    title: str
    kind: Kind
    number: int
    effects: tuple[Effect, ...]
    text: str

    def __str__(self) -> str:
        return self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def effect(self, name: str) -> Effect | None:
        return next((effect for effect in self.effects if effect.name == name), None)


Cards = tuple[Card, ...]


def in_order(cards: Iterable[Card]) -> Cards:
    """A hand is kept sorted, so that the order it was drawn in shows nowhere."""
    return tuple(sorted(cards, key=attrgetter("kind", "number", "id")))


def without(cards: Cards, card: Card) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def distinct(cards: Cards) -> Iterable[Card]:
    """Copies of a card are interchangeable, and give one move."""
    return {card.id: card for card in cards}.values()
