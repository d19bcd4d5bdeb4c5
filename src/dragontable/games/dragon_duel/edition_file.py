"""What a Dragon Duel edition file may say. See docs/editions.md."""

from collections.abc import Iterator
from statistics import fmean
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from dragontable.core.editions import MAX_CARDS, EditionSchema
from dragontable.core.game import PLAYER_COUNTS
from dragontable.core.plain import Json
from dragontable.core.schema import Invalid, Name, Printable, Schema, Title, validate
from dragontable.core.words import did_you_mean, listing, quote, slug
from dragontable.games.dragon_duel.board_file import BoardSchema, read_board
from dragontable.games.dragon_duel.cards import Card, Effect, Kind, Target, Timing
from dragontable.games.dragon_duel.casting import KIND_MOMENTS, TIMING_MOMENTS
from dragontable.games.dragon_duel.edition import LIFE_CARDS, Edition, hand_limit
from dragontable.games.dragon_duel.effects import VOCABULARY, Rule, describe

_CARDS_IN_A_FIGHT = 2


class _Rules(Schema):
    carry_over: bool
    attacks: Literal["once-per-stay", "once-per-turn"]
    life_cards: Literal["chosen", "dealt"]


class _Die(Schema):
    faces: list[Annotated[int, Field(ge=1, le=20)]] = Field(min_length=1, max_length=20)


class _Hands(Schema):
    opening: int = Field(ge=LIFE_CARDS + 1, le=20)
    new: int = Field(ge=1, le=20)


class _Effect(Schema):
    effect: str
    amount: int | None = Field(default=None, ge=1, le=20)
    target: Target | None = None
    range: int | None = Field(default=None, ge=0, le=99)
    timing: Timing | None = None
    stones: int | None = Field(default=None, ge=1, le=20)

    @field_validator("effect")
    @classmethod
    def _is_known(cls, name: str) -> str:
        if name not in VOCABULARY:
            hint = did_you_mean(name, VOCABULARY) or f": use {listing(VOCABULARY, 'or')}"
            raise ValueError(f"there is no effect {quote(name)}{hint}")
        return name

    @model_validator(mode="after")
    def _fits_the_vocabulary(self) -> Self:
        name, rule = self.effect, VOCABULARY[self.effect]
        if rule.has_amount != (self.amount is not None):
            raise ValueError(f"{name} {'needs an' if rule.has_amount else 'takes no'} amount")
        if rule.has_stones != (self.stones is not None):
            raise ValueError(f"{name} {'needs' if rule.has_stones else 'takes no'} stones")
        if self.target and self.target not in rule.targets:
            raise ValueError(f"the target of {name} should be {listing(rule.targets, 'or')}")
        if self.timing and self.timing not in rule.timings:
            raise ValueError(f"the timing of {name} should be {listing(rule.timings, 'or')}")
        if self.range is not None and self.build().target == "self":
            raise ValueError(f"{name} on your own dragon takes no range")
        return self

    def build(self) -> Effect:
        rule = VOCABULARY[self.effect]
        target, timing = self.target or rule.targets[0], self.timing or rule.timings[0]
        return Effect(self.effect, self.amount or 0, target, self.range, timing, self.stones or 0)


class _Card(Schema):
    id: Name
    title: Title | None = None
    kind: Kind
    number: int = Field(ge=1, le=99)
    count: int = Field(default=1, ge=0, le=MAX_CARDS)
    text: Annotated[str, Field(max_length=400), Printable] | None = None
    effects: list[_Effect] = Field(default_factory=list)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        effects = [effect.build() for effect in self.effects]
        if effects and self.kind == "combat":
            raise ValueError(f"{self.id} is a combat card, and those have no effects")
        if len({effect.name for effect in effects}) < len(effects):
            raise ValueError(f"{self.id} has the same effect twice")
        staying = [effect.name for effect in effects if VOCABULARY[effect.name].stays_on_the_table]
        if len(staying) > 1:
            raise ValueError(f"{self.id} has one heap of stones, so cannot be {listing(staying)}")
        timings = {effect.timing for effect in effects} - {"any"}
        phases = [TIMING_MOMENTS[timing].phases for timing in timings]
        if phases and not KIND_MOMENTS[self.kind].phases.intersection(*phases):
            wanted = listing(sorted(timings))
            raise ValueError(f"{self.id} could never be played: no {self.kind} is timed {wanted}")
        return self

    @property
    def rules(self) -> list[Rule]:
        return [VOCABULARY[effect.effect] for effect in self.effects]

    def build(self) -> Card:
        effects = tuple(effect.build() for effect in self.effects)
        title = self.title or self.id.replace("-", " ").title()
        return Card(self.id, title, self.kind, self.number, effects, self.text or describe(effects))


class _File(EditionSchema):
    rules: _Rules
    die: _Die
    hands: _Hands
    board: BoardSchema
    cards: list[_Card] = Field(max_length=MAX_CARDS)

    @field_validator("cards", mode="before")
    @classmethod
    def _ids_from_titles(cls, cards: object) -> object:
        if not isinstance(cards, list):
            return cards
        return [
            {"id": slug(card["title"]) or f"card-{number}", **card}
            if isinstance(card, dict) and isinstance(card.get("title"), str)
            else card
            for number, card in enumerate(cards, 1)
        ]


def read(data: Json) -> Edition:
    file = validate(_File, data)
    problems = [*_repeated_ids(file.cards), *_check_deck(file.cards, file.hands)]
    try:
        board = read_board(file.board)
    except Invalid as error:
        raise Invalid(*error.problems, *problems) from None
    if problems:
        raise Invalid(*problems)
    cards = {card.id: card.build() for card in file.cards if card.count}
    deck = tuple(cards[card.id] for card in file.cards for _ in range(card.count))
    return Edition(
        name=file.name,
        board=board,
        player_counts=tuple(players for players in PLAYER_COUNTS if board.start_dots(players)),
        die=tuple(file.die.faces),
        opening_hand=file.hands.opening,
        new_hand=file.hands.new,
        hand_limit=hand_limit(file.hands.opening, file.hands.new),
        cards=cards,
        deck=deck,
        mean_number=fmean(card.number for card in deck),
        carry_over=file.rules.carry_over,
        attacks=file.rules.attacks,
        life_cards=file.rules.life_cards,
        data=file.model_dump(exclude_none=True),
    )


def _repeated_ids(cards: list[_Card]) -> Iterator[str]:
    for index, card in enumerate(cards):
        if any(earlier.id == card.id for earlier in cards[:index]):
            yield f"card {index + 1}, id: {card.id} is listed already; give that one a count"


def _check_deck(listed: list[_Card], hands: _Hands) -> Iterator[str]:
    """There must always be a card to draw, and the cut must be able to end."""
    cards = [card for card in listed if card.count]
    size = sum(card.count for card in cards)
    growing = any(rule.grows_a_hand for card in cards for rule in card.rules)
    fullest = hand_limit(hands.opening, hands.new) if growing else hands.new
    held = max(PLAYER_COUNTS) * max(hands.opening, LIFE_CARDS + fullest)
    staying = sum(card.count for card in cards for rule in card.rules if rule.stays_on_the_table)
    needed = held + _CARDS_IN_A_FIGHT + staying
    if size < needed:
        grown = f" (drawing or stealing can bring a hand to {fullest})" if growing else ""
        yield (
            f"cards: the deck has {size} cards but needs {needed}: {held} for four players' "
            f"hands and life cards{grown}, {_CARDS_IN_A_FIGHT} in play, and {staying} that can "
            "stay on the table"
        )
    if size > MAX_CARDS:
        yield f"cards: a deck has at most {MAX_CARDS} cards, not {size}"
    if len({card.number for card in cards}) == 1:
        yield "cards: all have the same number, so the cut for the deal would never end"
