"""Private. What serves the bots of any game. Each game brings its own rules of thumb."""

from collections.abc import Callable
from random import Random
from typing import Any

from dragontable.core.errors import SetupError
from dragontable.core.game import Game
from dragontable.core.view import View
from dragontable.core.words import did_you_mean, listing, quote

Policy = Callable[[Any, Random], str]


class Bot:
    """A way of choosing, with a generator of its own. It sees only views."""

    def __init__(self, policy: Policy, seed: int | None) -> None:
        self._policy = policy
        self._random = Random(seed)

    def choose(self, view: View[Any]) -> str:
        if not isinstance(view, View):
            raise TypeError("a bot chooses from a view: pass state.view(seat)")
        if not view.moves:
            raise SetupError("this view has no moves: ask a seat that is in state.to_act")
        if len(view.moves) == 1:
            return view.moves[0]
        return self._policy(view, self._random)


def levels(game: Game) -> dict[str, Policy]:
    """Weakest first."""
    return {"random": _any_move, **game.box.bots}


def bot(level: str, game: Game, seed: int | None = None) -> Bot:
    known = levels(game)
    if level not in known:
        hint = did_you_mean(str(level), known)
        raise SetupError(f"there is no bot {quote(level)}{hint}: use {listing(known, 'or')}")
    return Bot(known[level], seed)


def _any_move(view: View[Any], random: Random) -> str:
    return random.choice(view.moves)
