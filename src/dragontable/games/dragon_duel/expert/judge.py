"""A small network that turns the dragons' rows into chances to win. train.py makes its weights."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dragontable.games.dragon_duel.duel import Duel
from dragontable.games.dragon_duel.expert.features import Features

Array = NDArray[Any]
Weights = dict[str, Array]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


def read_weights() -> Weights:
    return {name: np.array(values) for name, values in json.loads(WEIGHTS_FILE.read_text()).items()}


def strengths(weights: Weights, rows: Array) -> tuple[Array, Array]:
    """Each row's strength, which is the logarithm of its odds, and the inner layer."""
    inner = np.tanh(np.einsum("...f,fi->...i", rows, weights["inner"]) + weights["bias"])
    direct = np.einsum("...f,f->...", rows, weights["direct"])
    return direct + np.einsum("...i,i->...", inner, weights["outer"]), inner


class Judge:
    def __init__(self, features: Features, weights: Weights) -> None:
        self._features, self._weights = features, weights

    def chances(self, duels: Sequence[Duel]) -> Array:
        """By duel and seat. Each duel is between two turns, or over."""
        odds = np.zeros((len(duels), len(duels[0].dragons)))
        rows: list[list[float]] = []
        numbers: list[int] = []
        seats: list[int] = []
        for number, duel in enumerate(duels):
            if duel.winner is None:
                flying = duel.flying()
                rows += self._features.rows(duel)
                numbers += [number] * len(flying)
                seats += flying
            else:
                odds[number, duel.winner] = 1
        if rows:
            odds[numbers, seats] = np.exp(strengths(self._weights, np.array(rows, float))[0])
        odds /= odds.sum(1, keepdims=True)
        return odds
