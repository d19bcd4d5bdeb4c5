import asyncio
import copy
from contextlib import contextmanager

import pytest

from dragontable.table import autoplay
from dragontable.table.refusal import Refusal
from dragontable.table.seating import Settings
from dragontable.table.snapshot import snapshot, welcome
from tests.games.dragon_duel.positions import dragon, in_flight
from tests.table.sitting import before_roll

CHANGES = {
    "move": lambda at: at.play(0, "fly r2"),
    "undo": lambda at: at.undo(0),
    "reissue": lambda at: at.table.reissue(1, "new"),
    "settings": lambda at: at.table.change_settings(Settings(window_seconds=3)),
}


@contextmanager
def failing(store):
    """Every write fails at its last statement, so that the earlier ones must be rolled back."""
    store._db.execute(
        "CREATE TRIGGER full BEFORE UPDATE ON tables WHEN new.settings = old.settings"
        " BEGIN SELECT raise(FAIL, 'the disk is full'); END"
    )
    yield
    store._db.execute("DROP TRIGGER full")


def everything(at):
    shown = snapshot(at.table, [0, 1], []), welcome(at.table), copy.deepcopy(at.table.sheet)
    return shown, at.store.sheet(at.id), at.store.journal(at.id)


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_failed_write_changes_nothing_and_can_be_tried_again(sit, store, change):
    at = sit(in_flight(dragon(), dragon("r6")))
    at.play(0, "fly r1")
    screen, before = at.screen(0), everything(at)
    with failing(store), pytest.raises(Refusal, match="could not be saved"):
        change(at)
    assert (everything(at), screen.messages) == (before, [])
    change(at)
    assert everything(at) != before


def test_a_move_is_saved_before_anyone_is_told(sit, store):
    at, saved = sit(before_roll("", "")), []
    at.screen().update = lambda events: saved.extend(store.journal(at.id))
    at.play(0, "roll")
    assert [line.move for line in saved] == ["roll"]


def test_a_bot_tries_again_after_a_failed_write(sit, store, caplog, monkeypatch):
    monkeypatch.setattr(autoplay, "_RETRY_SECONDS", 0)
    at = sit(before_roll("", ""), ["normal", "human"])

    async def run():
        with failing(store):
            player = autoplay.Autoplay(at.table)
            while not caplog.records:
                await asyncio.sleep(0)
        while at.due:
            await asyncio.sleep(0)
        player.stop()

    asyncio.run(asyncio.wait_for(run(), 30))
    assert [line.move for line in store.journal(at.id)] == ["roll"]
