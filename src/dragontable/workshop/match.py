"""Bots against each other, one game at a time. This is all that a worker runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, Protocol, Self

from dragontable.bots import bot
from dragontable.core.game import Game
from dragontable.core.view import View
from dragontable.games import restore

# Random bots need about 4,000 moves for a duel of four, the longest game there is.
MAX_MOVES = 100_000


class Player(Protocol):
    def choose(self, view: View[Any]) -> str: ...


MakePlayer = Callable[[str, Game, int], Player]


@dataclass(frozen=True)
class Match:
    """Plain data, so that it can be sent to another process or machine."""

    blank_record: str
    """It holds the whole edition, so a worker needs no file, and editing one changes no run."""
    bots: tuple[str, ...]
    seed: int
    max_moves: int

    @classmethod
    def of(cls, game: Game, bots: Sequence[str], seed: int, max_moves: int = MAX_MOVES) -> Self:
        return cls(game.new(len(bots), seed=0).record(), tuple(bots), seed, max_moves)


class Outcome(NamedTuple):
    winner: int | None
    """An index into the match's bots. None if the game reached the cap on moves."""
    winning_seat: int | None
    moves: int


def play_games(match: Match, numbers: range, make: MakePlayer = bot) -> list[Outcome]:
    return [play_game(match, number, make) for number in numbers]


def play_game(match: Match, number: int, make: MakePlayer = bot) -> Outcome:
    """It depends only on the match and the number. Each game moves the bots on by one seat."""
    game, players = _game(match.blank_record), len(match.bots)
    # Not seed + number: runs with neighbouring seeds would share nearly all their games.
    seeds = Random(f"{match.seed} {number}")
    state = game.new(players, seeds.getrandbits(64))
    seated = [(seat - number) % players for seat in range(players)]
    bots = [make(match.bots[index], game, seeds.getrandbits(64)) for index in seated]
    moves = 0
    while not state.over and moves < match.max_moves:
        seat = state.to_act[0]
        state.play(seat, bots[seat].choose(state.view(seat)))
        moves += 1
    return Outcome(None if state.winner is None else seated[state.winner], state.winner, moves)


@lru_cache(maxsize=4)
def _game(blank_record: str) -> Game:
    return restore(blank_record).game
