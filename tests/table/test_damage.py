import asyncio
import sqlite3
from contextlib import closing

import pytest

from dragontable.core.errors import DragonTableError
from dragontable.table.hall import Hall
from dragontable.table.refusal import Refusal
from dragontable.table.seating import Settings, Setup

DAMAGE = {
    "opening cut short": "UPDATE tables SET opening = substr(opening, 1, 50) WHERE id = ?",
    "settings not JSON": "UPDATE tables SET settings = 'x' WHERE id = ?",
    "setup not text": "UPDATE tables SET setup = CAST(x'ff' AS TEXT) WHERE id = ?",
    "illegal move": "UPDATE journal SET move = 'double' WHERE table_id = ?",
    "impossible luck": "UPDATE journal SET chance = '[\"7\"]' WHERE table_id = ?",
    "nothing to undo": "UPDATE journal SET kind = 'undo', move = '1' WHERE table_id = ?",
    "seat missing": "DELETE FROM seats WHERE seat = 1 AND table_id = ?",
}


def alter(folder, *statement):
    with closing(sqlite3.connect(folder / "tables.sqlite")) as db, db:
        db.execute(*statement)


def begin_a_game(hall):
    setup = Setup("water-dragons", {}, None)
    table = hall.table(hall.create(setup, ["human", "human"], None, Settings(), None)[0])
    for token in "ab":
        table.sit_down(token, None)
    table.move(0, table.match.prompts[0], "roll")
    return table.sheet.id


@pytest.mark.parametrize("statement", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_table_affects_no_other_and_can_be_removed(tmp_path, statement):
    async def run():
        with closing(Hall(tmp_path)) as hall:
            damaged, sound = begin_a_game(hall), begin_a_game(hall)
        alter(tmp_path, statement, [damaged])
        with closing(Hall(tmp_path)) as hall:
            with pytest.raises(Refusal, match="damaged"):
                hall.table(damaged)
            assert sound in [listed["id"] for listed in hall.unfinished()]
            table = hall.table(sound)
            table.move(0, table.match.prompts[0], "roll")
            hall.remove(damaged)
            assert [listed["id"] for listed in hall.unfinished()] == [sound]

    asyncio.run(run())


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "tables.sqlite").write_text("shopping list " * 100)
    with pytest.raises(DragonTableError, match=r"tables\.sqlite"):
        Hall(tmp_path)
    assert (tmp_path / "tables.sqlite").read_text() == "shopping list " * 100


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    alter(tmp_path, "PRAGMA user_version = 999")
    with pytest.raises(DragonTableError, match="newer"):
        Hall(tmp_path)
