"""`dragontable simulate`: progress while bots play, then a table or JSON."""

import json
import os
import secrets
import sys
from contextlib import closing

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from dragontable.bots import EXPERT
from dragontable.bots.experts import expert_for
from dragontable.cli.screen import Screen, styled
from dragontable.core.game import Game
from dragontable.core.plain import Json
from dragontable.core.words import count
from dragontable.workshop.match import Match
from dragontable.workshop.simulation import simulate
from dragontable.workshop.tally import Tally, interval


def run(
    game: Game,
    bots: tuple[str, ...],
    games: int,
    *,
    seed: int | None,
    jobs: int | None,
    max_moves: int,
    as_json: bool,
) -> None:
    match = Match.of(game, bots, secrets.randbelow(10**9) if seed is None else seed, max_moves)
    if EXPERT in bots:  # Once, and not in every process.
        expert_for(game.box, game.edition)
    tally = _play(match, games, jobs or os.cpu_count() or 1)
    if as_json:
        print(json.dumps(_as_json(game, match, tally)), flush=True)
    else:
        _show(Screen(), game, match, tally)


def _play(match: Match, games: int, jobs: int) -> Tally:
    tally = Tally(len(match.bots))
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    with closing(simulate(match, games, jobs)) as outcomes, progress:
        task = progress.add_task("Playing", total=games)
        for outcome in outcomes:
            tally.add(outcome)
            progress.update(task, completed=tally.games)
    return tally


def _as_json(game: Game, match: Match, tally: Tally) -> Json:
    return {
        "game": game.name,
        "edition": game.edition.name,
        "seats": list(match.bots),
        "seed": match.seed,
        "max_moves": match.max_moves,
        "games": tally.games,
        "unfinished": tally.unfinished,
        "wins": tally.wins,
        "intervals": [[round(end, 4) for end in interval(n, tally.games)] for n in tally.wins],
        "wins_by_seat": tally.wins_by_seat,
        "mean_moves": round(tally.moves / tally.games, 1),
    }


def _show(screen: Screen, game: Game, match: Match, tally: Tally) -> None:
    figures = [Column(title, justify="right") for title in ("Wins", "Share", "95% interval")]
    table = Table("Bot", *figures, box=box.SIMPLE_HEAD)
    for name, wins in zip(match.bots, tally.wins, strict=True):
        low, high = interval(wins, tally.games)
        share = f"{wins / tally.games:.1%}"
        table.add_row(styled([(name, "")]), f"{wins:,}", share, f"{low:.1%} to {high:.1%}")
    games = count(tally.games, "game")
    screen.say(f"{game.title} ({game.edition.name}): {games}, seats rotated, seed {match.seed}.")
    screen.console.print(table)
    screen.say(f"A game took {tally.moves / tally.games:,.0f} moves on average.")
    screen.say(f"Unfinished at the cap of {match.max_moves:,} moves: {tally.unfinished:,}.")
