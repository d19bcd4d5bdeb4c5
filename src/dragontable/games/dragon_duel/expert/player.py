"""The duel's expert."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp
from random import Random

from dragontable.core.chance import Chance
from dragontable.core.game import PASS
from dragontable.core.plain import Json
from dragontable.core.words import Names
from dragontable.games.dragon_duel import referee
from dragontable.games.dragon_duel.duel import Duel, Phase
from dragontable.games.dragon_duel.edition import Edition
from dragontable.games.dragon_duel.expert import reasons
from dragontable.games.dragon_duel.expert.features import Features
from dragontable.games.dragon_duel.expert.instinct import BETWEEN_TURNS, Instinct
from dragontable.games.dragon_duel.expert.judge import Judge, read_weights
from dragontable.games.dragon_duel.expert.search import Search, Trial
from dragontable.games.dragon_duel.view import DuelView, sample
from dragontable.games.dragon_duel.view import view as view_of

_MIXING = 0.004
"""A fight card that is worse by this much of a win is played 1/e times as often as the best."""


class DuelExpert:
    def __init__(self, edition: Edition) -> None:
        self._instinct = instinct = Instinct(edition)
        self._judge = Judge(Features(edition, instinct.mean, instinct.spread), read_weights())
        self._search = Search(instinct, self._judge)

    def choose(self, view: DuelView, random: Random, budget: int) -> str:
        view = _without_pause(view)
        if len(view.moves) == 1:
            return view.moves[0]
        trials = self._search.run(view, random, budget)
        best = _best(trials)
        if not best.startswith("place"):
            return best
        cards = [move for move in trials if move.startswith("place")]
        odds = [exp((trials[card].chance - trials[best].chance) / _MIXING) for card in cards]
        return random.choices(cards, odds)[0]

    def weigh(self, view: DuelView, random: Random, budget: int) -> dict[str, float]:
        trials = self._search.run(view, random, budget, measure=len(view.moves) == 2)
        return {move: trial.chance for move, trial in trials.items()}

    def advise(self, view: DuelView, random: Random, budget: int, names: Names) -> Json:
        """The flyer passes and flies on in one tap, so it is advised up to its next real stop."""
        moves: list[str] = []
        reason = ""
        while True:
            view = _without_pause(view)
            move = view.moves[0]
            if len(view.moves) > 1:
                trials = self._search.run(view, random, budget // (1 + len(moves)), measure=True)
                move = _best(trials)
                if move != PASS or not _leads_on(view, move):
                    reason = reason or reasons.why(view, trials, move, names)
            if not _leads_on(view, move):
                return reasons.advice(view, [*moves, move], reason, names)
            moves.append(move)
            view = _after(view, move)

    def chances(self, duel: Duel, random: Random, budget: int) -> Sequence[float]:
        ends = [duel.copy() for _ in range(1 if duel.phase in BETWEEN_TURNS else budget)]
        for end in ends:
            end.chance = Chance(random.getrandbits(64))
            self._instinct.finish_turn(end, random.random)
        return [float(chance) for chance in self._judge.chances(ends).mean(0)]


def _best(trials: dict[str, Trial]) -> str:
    return max(trials, key=lambda move: trials[move].chance)


def _without_pause(view: DuelView) -> DuelView:
    """A pause is only good for a spell that instinct would not go on to cast."""
    return replace(view, moves=tuple(move for move in view.moves if move != "pause"))


def _leads_on(view: DuelView, move: str) -> bool:
    flying_on = move == PASS and view.seat == view.active and view.phase is not Phase.END_WINDOW
    return flying_on or move.startswith("fly")


def _after(view: DuelView, move: str) -> DuelView:
    """If nobody casts. Neither kind of move depends on a hidden card."""
    duel = sample(view, Chance(0))
    if move == PASS:
        referee.close_window(duel)
    else:
        referee.play(duel, view.active, move)
    return view_of(duel, view.active, referee.moves(duel, view.active))
