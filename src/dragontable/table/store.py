"""Tables in SQLite. Whatever a method here has returned from is on the disk."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, astuple, dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from dragontable.core.errors import DragonTableError
from dragontable.table.refusal import Refusal
from dragontable.table.seating import Seat, Settings, Setup

# Never edit one that has been released; add the next. `user_version` counts those applied.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        host_hash TEXT NOT NULL,
        opening TEXT NOT NULL,  -- the record before the first move
        setup TEXT NOT NULL,
        settings TEXT NOT NULL,
        updated REAL NOT NULL,
        finished INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player TEXT NOT NULL,
        dragon TEXT NOT NULL,
        name TEXT NOT NULL,
        token_hash TEXT,
        joined_hash TEXT,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
    CREATE TABLE journal (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        seat INTEGER NOT NULL,
        move TEXT NOT NULL,
        chance TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
)


class Line(NamedTuple):
    """One line of a table's journal, which only ever grows."""

    kind: Literal["move", "undo", "reissue"]
    seat: int
    move: str = ""
    """For an undo, the number of moves taken back."""
    chance: tuple[str, ...] = ()


@dataclass
class Sheet:
    """All about a table but its journal."""

    id: str
    host_hash: str
    opening: str
    setup: Setup
    settings: Settings
    seats: list[Seat]


class Store:
    def __init__(self, folder: Path) -> None:
        self._lock = _lock(folder)
        path = folder / "tables.sqlite"
        try:
            self._db = sqlite3.connect(path, check_same_thread=False)
            self._db.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON"
            )
            self._migrate()
        except sqlite3.Error as error:
            self._lock.close()
            raise DragonTableError(f"{path}: cannot be opened: {error}") from None

    def close(self) -> None:
        self._db.close()
        self._lock.close()

    def add(self, sheet: Sheet) -> None:
        setup, settings = json.dumps(asdict(sheet.setup)), json.dumps(asdict(sheet.settings))
        with self._writing(sheet.id):
            self._db.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?, ?, 0, 0)",
                (sheet.id, sheet.host_hash, sheet.opening, setup, settings),
            )
            for number, seat in enumerate(sheet.seats):
                self._put_seat(sheet.id, number, seat)

    def remove(self, table_id: str) -> bool:
        """Says whether there was such a table."""
        with self._writing(table_id):
            return self._db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount > 0

    def set_seat(self, table_id: str, number: int, seat: Seat, line: Line | None = None) -> None:
        with self._writing(table_id):
            self._put_seat(table_id, number, seat)
            if line:
                self._put_line(table_id, line)

    def set_settings(self, table_id: str, settings: Settings) -> None:
        with self._writing(table_id):
            text = json.dumps(asdict(settings))
            self._db.execute("UPDATE tables SET settings = ? WHERE id = ?", (text, table_id))

    def append(
        self, table_id: str, line: Line, *, finished: bool = False, unseen: bool = False
    ) -> None:
        """An `unseen` line does not show in when the table last changed."""
        with self._writing(table_id, stamp=not unseen):
            self._put_line(table_id, line)
            if finished:
                self._db.execute("UPDATE tables SET finished = 1 WHERE id = ?", (table_id,))

    def sheet(self, table_id: str) -> Sheet | None:
        row = self._db.execute(
            "SELECT host_hash, opening, setup, settings FROM tables WHERE id = ?", (table_id,)
        ).fetchone()
        if row is None:
            return None
        host_hash, opening, setup, settings = row
        seats = self._db.execute(
            "SELECT player, dragon, name, token_hash, joined_hash FROM seats"
            " WHERE table_id = ? ORDER BY seat",
            (table_id,),
        )
        return Sheet(
            id=table_id,
            host_hash=host_hash,
            opening=opening,
            setup=Setup(**json.loads(setup)),
            settings=Settings(**json.loads(settings)),
            seats=[Seat(*seat) for seat in seats],
        )

    def journal(self, table_id: str) -> list[Line]:
        rows = self._db.execute(
            "SELECT kind, seat, move, chance FROM journal WHERE table_id = ? ORDER BY number",
            (table_id,),
        )
        return [Line(kind, seat, move, tuple(json.loads(luck))) for kind, seat, move, luck in rows]

    def unfinished(self) -> list[tuple[str, float]]:
        """Each table's id and when it last changed, the latest first."""
        query = "SELECT id, updated FROM tables WHERE NOT finished ORDER BY updated DESC"
        return self._db.execute(query).fetchall()

    @contextmanager
    def _writing(self, table_id: str, *, stamp: bool = True) -> Iterator[None]:
        try:
            with self._db:
                yield
                if stamp:
                    now = time.time()
                    self._db.execute("UPDATE tables SET updated = ? WHERE id = ?", (now, table_id))
        except sqlite3.Error as error:
            raise Refusal(
                "not_saved", f"that could not be saved, so it was not done: {error}"
            ) from error

    def _put_seat(self, table_id: str, number: int, seat: Seat) -> None:
        row = (table_id, number, *astuple(seat))
        self._db.execute("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def _put_line(self, table_id: str, line: Line) -> None:
        self._db.execute(
            "INSERT INTO journal SELECT :id, coalesce(max(number), 0) + 1, :kind, :seat, :move,"
            " :chance FROM journal WHERE table_id = :id",
            {**line._asdict(), "id": table_id, "chance": json.dumps(line.chance)},
        )

    def _migrate(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise sqlite3.DatabaseError("it was written by a newer Dragon Table")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")


def _lock(folder: Path) -> sqlite3.Connection:
    """SQLite's file lock works on every system, and ends with the process however that ends."""
    try:
        lock = sqlite3.connect(folder / "server.lock", timeout=0, check_same_thread=False)
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise DragonTableError(
                f"Dragon Table is already running with the data folder {folder}: "
                "use that one, stop it, or give this one another folder with --data"
            ) from None
        raise DragonTableError(f"{folder}: cannot be used as the data folder: {error}") from None
    return lock
