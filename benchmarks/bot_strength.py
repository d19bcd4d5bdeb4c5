"""How strong the bots are. It prints the table in docs/bots.md, and fails if a target is missed.

Run it as `python benchmarks/bot_strength.py [--games N]`.
"""

import argparse
import sys
from random import Random
from typing import Any

import dragontable
from dragontable.games.water_dragons.outcome import card_played, landing
from dragontable.workshop.match import Match, Player, play_game
from dragontable.workshop.tally import Tally, interval

SEED = 1_000_000  # Seeds from here up are never used for tuning.

# The game, the bot measured, its opponent, and the share that it should win.
ROWS = [
    ("water-dragons", "normal", "random", 0.9),
    ("water-dragons", "normal", "easy", 0.5),
    ("water-dragons", "easy", "random", 0.5),
    ("water-dragons", "child", "easy", 0.5),
    ("dragon-duel", "normal", "random", 0.9),
    ("dragon-duel", "normal", "easy", 0.5),
    ("dragon-duel", "easy", "random", 0.5),
]


class Child:
    """Plays Water Dragons, and rolls again only when the roll gains nothing. The rest is luck."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, view: Any) -> str:
        gaining = [move for move in view.moves if move != "roll" and self._gains(view, move)]
        if not gaining and "roll" in view.moves:
            return "roll"
        return self._random.choice(gaining or view.moves)

    def _gains(self, view: Any, move: str) -> bool:
        card, dragon = card_played(view, move), view.dragons[view.active]
        if card is None or card.kind == "joker":
            return True
        return sum(landing(dragon, card, view.edition.length)) > sum(dragon)


def make(name: str, game: dragontable.Game, seed: int) -> Player:
    return Child(seed) if name == "child" else dragontable.bot(name, game, seed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each row")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games should be 1 or more")
    print("| Game | Bot | Against | Wins | 95% interval | Unfinished | Target |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    missed = False
    for row, (name, bot, opponent, target) in enumerate(ROWS):
        game = dragontable.load(name)
        match, tally = Match.of(game, [bot, opponent], SEED + row), Tally(2)
        for number in range(games):
            tally.add(play_game(match, number, make))
        low, high = interval(tally.wins[0], games)
        missed |= low < target
        print(
            f"| {game.title} | {bot} | {opponent} | {tally.wins[0] / games:.1%} "
            f"| {low:.1%} to {high:.1%} | {tally.unfinished} "
            f"| {target:.0%}{', missed' if low < target else ''} |",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
