"""Playing through OpenSpiel in a test. Importing this skips the test where there is none."""

import json
from functools import cache
from importlib import import_module

import pytest

from tests.games.playing import load

pyspiel = pytest.importorskip("pyspiel")
import_module("dragontable.adapters.openspiel")


@cache
def load_game(name, players=2, **parameters):
    short_name = f"python_{load(name).name.replace('-', '_')}"
    edition = name if name != load(name).name else "standard"
    return pyspiel.load_game(short_name, {"players": players, "edition": edition, **parameters})


def apply(state, *names):
    """Moves and outcomes of chance, by their text."""
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


def following(name, record, **parameters):
    """Yields the one state after the set-up, and again after each move of the record."""
    record = json.loads(record)
    state = load_game(name, record["players"], **parameters).new_initial_state()
    yield apply(state, *record["setup"])
    for entry in record["moves"]:
        assert state.current_player() == entry["seat"]
        yield apply(state, entry["move"], *entry.get("chance", ()))


def known_to(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
    )
