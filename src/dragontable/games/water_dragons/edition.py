"""What a Water Dragons edition file may say. See docs/editions.md."""

from dataclasses import dataclass
from typing import Literal, Self

from pydantic import Field, model_validator

from dragontable.core.editions import MAX_CARDS, EditionSchema
from dragontable.core.game import PLAYER_COUNTS
from dragontable.core.plain import Json
from dragontable.core.schema import Invalid, Schema, validate
from dragontable.games.water_dragons.dragon import Dragon, is_home
from dragontable.games.water_dragons.pieces import COLOURS, SHARK, Card


@dataclass(frozen=True, slots=True)
class Edition:
    name: str
    length: int
    start: Dragon
    rolls: int
    deck: tuple[Card, ...]
    data: Json
    player_counts: tuple[int, ...] = PLAYER_COUNTS


class _Ocean(Schema):
    length: int = Field(ge=4, le=100)
    start: list[int] = Field(min_length=3, max_length=3)


class _Die(Schema):
    rolls: int = Field(ge=1, le=10)


class _Card(Schema):
    kind: Literal["tail", "middle", "head", "joker", "shark"]
    steps: int | None = Field(default=None, ge=1, le=99)
    count: int = Field(default=1, ge=0, le=MAX_CARDS)

    @model_validator(mode="after")
    def _only_sharks_lack_steps(self) -> Self:
        if self.kind == SHARK and self.steps is not None:
            raise ValueError("a shark has no steps")
        if self.kind != SHARK and self.steps is None:
            raise ValueError(f"a {self.kind} card needs steps")
        return self


class _File(EditionSchema):
    ocean: _Ocean
    die: _Die
    cards: list[_Card] = Field(max_length=MAX_CARDS)


def read(data: Json) -> Edition:
    file = validate(_File, data)
    start, length = Dragon(*file.ocean.start), file.ocean.length
    if not start.tail < start.middle < start.head:
        raise Invalid(f"ocean.start: should rise from tail to head, not {list(start)}")
    if start.tail < 0 or start.head >= length:
        raise Invalid(f"ocean.start: {list(start)} does not fit a lane of spaces 0 to {length - 1}")
    if is_home(start, length):
        raise Invalid(f"ocean.start: a dragon on {list(start)} is already home")
    size = sum(card.count for card in file.cards)
    if not len(COLOURS) <= size <= MAX_CARDS:
        raise Invalid(f"cards: a deck has {len(COLOURS)} to {MAX_CARDS} cards, not {size}")
    deck = tuple(Card(card.kind, card.steps or 0) for card in file.cards for _ in range(card.count))
    whole = file.model_dump(exclude_none=True)
    return Edition(file.name, length, start, file.die.rolls, deck, whole)
