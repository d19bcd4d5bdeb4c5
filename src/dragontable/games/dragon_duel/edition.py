"""The board, deck and house rules that a duel is played with."""

from dataclasses import dataclass
from typing import Literal

from dragontable.core.plain import Json
from dragontable.games.dragon_duel.board import Board
from dragontable.games.dragon_duel.cards import Card, Cards

LIFE_CARDS = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition:
    name: str
    board: Board
    player_counts: tuple[int, ...]
    die: tuple[int, ...]
    opening_hand: int
    new_hand: int
    cards: dict[str, Card]
    deck: Cards
    carry_over: bool
    attacks: Literal["once-per-stay", "once-per-turn"]
    life_cards: Literal["chosen", "dealt"]
    data: Json
