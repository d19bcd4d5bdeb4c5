"""Prints the tables in docs/speed.md, and fails if a target is missed."""

import argparse
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any, NamedTuple

import catanatron
import pyspiel

import dragontable

PLAYERS = 4
PEERS = {"water-dragons": ("maedn", 2.0), "dragon-duel": ("crazy_eights", 1.5)}
COPY_TARGET = 20
HELP_TARGET = 0.3


class Rates(NamedTuple):
    """For each second of CPU time."""

    decisions: float
    choices: float
    """Decisions with more than one move."""
    games: float


def play_ours(game: dragontable.Game, random: Random) -> tuple[int, int]:
    state, decisions, choices = game.new(PLAYERS, random.getrandbits(32)), 0, 0
    while not state.over:
        seat = state.to_act[0]
        moves = state.moves(seat)
        state.play(seat, random.choice(moves))
        decisions += 1
        choices += len(moves) > 1
    return decisions, choices


def play_peers(game: Any, random: Random) -> tuple[int, int]:
    state, decisions, choices = game.new_initial_state(), 0, 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes())  # noqa: B905 (it would slow the peer)
            state.apply_action(random.choices(outcomes, odds)[0])
        else:
            moves = state.legal_actions()
            state.apply_action(random.choice(moves))
            decisions += 1
            choices += len(moves) > 1
    return decisions, choices


def rates(play: Callable[[Random], tuple[int, int]], seed: int, seconds: float) -> Rates:
    random, games, start = Random(seed), [], time.process_time()
    while (spent := time.process_time() - start) < seconds:
        games.append(play(random))
    decisions, choices = map(sum, zip(*games, strict=True))
    return Rates(decisions / spent, choices / spent, len(games) / spent)


def compare_play(name: str, rounds: int, seconds: float) -> bool:
    peer, target = PEERS[name]
    game = dragontable.load(name)
    players = partial(play_ours, game), partial(play_peers, pyspiel.load_game(peer))
    # They take turns, so that a busy moment slows both.
    runs = [[rates(play, seed, seconds) for play in players] for seed in range(rounds)]
    ours, theirs = (Rates(*map(median, zip(*s, strict=True))) for s in zip(*runs, strict=True))
    ratios = [f"{one / other:.2f}x" for one, other in zip(ours, theirs, strict=True)]
    met = ours.decisions >= target * theirs.decisions
    row(game.title, *(f"{rate:,.0f}" for rate in ours), "")
    row(f"`{peer}`", *(f"{rate:,.0f}" for rate in theirs), "")
    row("Ours to theirs", *ratios, verdict(f"{target:g}x the decisions", met))
    return met


def microseconds(call: Callable[[], object], number: int) -> float:
    """With the collector on, as in a search."""
    timer = timeit.Timer(call, "import gc; gc.enable()", time.process_time)
    return 1e6 * median(timer.repeat(9, number)) / number


def halfway(game: dragontable.Game) -> dragontable.State:
    state, random, states = game.new(PLAYERS, seed=0), Random(0), []
    while not state.over:
        states.append(state.copy())
        state.play(state.to_act[0], random.choice(state.moves(state.to_act[0])))
    return states[len(states) // 2]


def compare_copies() -> bool:
    catan = catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=1)
    for _ in range(400):
        catan.play_tick()
    theirs, met = microseconds(catan.state.copy, 500), []
    row("catanatron", f"{theirs:.1f} µs", "", "")
    for game in map(dragontable.load, PEERS):
        ours = microseconds(halfway(game).copy, 20_000)
        met.append(ours * COPY_TARGET <= theirs)
        target = verdict(f"1/{COPY_TARGET}", met[-1])
        row(game.title, f"{ours:.1f} µs", f"1/{theirs / ours:.0f}", target)
    return all(met)


def time_help() -> bool:
    command = [sys.executable, "-m", "dragontable", "--help"]
    run = partial(subprocess.run, command, check=True, capture_output=True)
    seconds = median(timeit.repeat(run, repeat=15, number=1))
    met = seconds <= HELP_TARGET
    row("`dragontable --help`", f"{seconds:.2f} s", verdict(f"{HELP_TARGET} s", met))
    return met


def verdict(target: str, met: bool) -> str:
    return target if met else f"{target}, missed"


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=1, help="of each game, in each round")
    options = parser.parse_args()
    head("Game", "Decisions/s", "Real choices/s", "Games/s", "Target")
    met = [compare_play(name, options.rounds, options.seconds) for name in PEERS]
    head("A copy in mid-game", "Takes", "Of the peer's", "Target")
    met.append(compare_copies())
    head("Command", "Takes", "Target")
    met.append(time_help())
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
