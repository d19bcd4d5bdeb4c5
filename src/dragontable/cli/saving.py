"""Saved games on disk. Saving never replaces another file, and never gives up at the first try."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from dragontable.core.errors import RecordError, SetupError
from dragontable.core.files import read_text, write_whole
from dragontable.core.replay import MAX_RECORD_BYTES
from dragontable.core.state import State
from dragontable.games import restore


def open_saved(path: Path) -> State:
    """With every move checked."""
    text = read_text(path, MAX_RECORD_BYTES, RecordError)
    try:
        return restore(text)
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


class SaveFile:
    """Where one game is kept."""

    def __init__(self, save: Path | None, resumed: Path | None) -> None:
        self.wanted = save or resumed
        self._own_text: bytes | None = None
        """What the wanted file holds, if that is this same game and so may be replaced."""
        if resumed and (save is None or os.path.realpath(save) == os.path.realpath(resumed)):
            with suppress(OSError):
                self._own_text = resumed.read_bytes() if resumed.is_file() else None
        elif save:
            _check_new(save)

    def write(self, state: State) -> Path | None:
        """Where it went. None if nowhere would take it."""
        record = state.record()
        if self.wanted:
            with suppress(OSError):
                return self._write_wanted(self.wanted, record)
        stem = f"{state.game.name}-{datetime.now():%Y%m%d-%H%M}"
        for folder in _folders():
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                return _create_numbered(folder, stem, record).absolute()
        return None

    def _write_wanted(self, path: Path, record: str) -> Path:
        if self._own_text is None or not path.is_file() or path.read_bytes() != self._own_text:
            return _create(path, record).absolute()
        write_whole(path.resolve(), record.encode())
        return path.absolute()


def _check_new(path: Path) -> None:
    """Before the game, while a mistake costs nothing."""
    try:
        _create(path, "").unlink()
    except FileExistsError:
        raise SetupError(f"--save: {path} already exists: choose another name") from None
    except FileNotFoundError:
        raise SetupError(f"--save: there is no folder {path.parent}") from None
    except OSError as problem:
        raise SetupError(f"--save: {path} cannot be written: {problem.strerror}") from None


def _folders() -> Iterator[Path]:
    yield Path()
    yield user_data_path("dragontable", appauthor=False) / "saved"
    with suppress(OSError):
        yield Path(tempfile.gettempdir())


def _create_numbered(folder: Path, stem: str, text: str) -> Path:
    numbers = count(2)
    path = folder / f"{stem}.json"
    while True:
        try:
            return _create(path, text)
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}.json"


def _create(path: Path, text: str) -> Path:
    """Raises FileExistsError rather than replace anything."""
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path
