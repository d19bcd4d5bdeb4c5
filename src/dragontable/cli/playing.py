"""`dragontable play`: a sitting at the terminal table that never loses its game."""

import os
import shlex
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dragontable.cli.dialogue import Dialogue, Quit
from dragontable.cli.saving import SaveFile, open_saved
from dragontable.cli.screen import Screen
from dragontable.cli.seating import Seating
from dragontable.cli.streams import complain
from dragontable.cli.terminal_table import TerminalTable
from dragontable.core.errors import SetupError
from dragontable.core.game import Game
from dragontable.core.state import State

# Ctrl-C, a polite kill, and a closed window.
_STOPS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def resumed(path: Path, named: Game | None) -> State:
    state = open_saved(path)
    if named and named.name != state.game.name:
        raise SetupError(f"{path}: this is a game of {state.game.title}, not {named.title}")
    if state.over:
        raise SetupError(f"{path}: this game is over; `dragontable replay` shows it")
    return state


def play(state: State, seating: Seating, seed: int | None, file: SaveFile) -> int:
    """Returns the exit status."""
    screen = Screen()
    dialogue = Dialogue(screen, state, seating)
    finished = False
    with _stopping_once():
        try:
            TerminalTable(state, seating, dialogue, seed).play_to_the_end()
            finished = True
        except (Quit, EOFError):
            pass
        except KeyboardInterrupt:
            return 130
        except OSError:  # The pipe or the terminal has gone.
            return 1
        finally:
            _ignore_stops()
            # A move enters the record whole or not at all, so it is sound wherever play stopped.
            report = _save(state, seating, file, finished) if file.wanted or not finished else []
            _take_leave(screen, dialogue, report)
    return 0


def _save(state: State, seating: Seating, file: SaveFile, finished: bool) -> list[str]:
    path = file.write(state)
    if path is None:
        return ["The game could not be saved anywhere. Copy this into a file:", state.record()]
    moved = file.wanted and path != file.wanted.absolute()
    report = [f"{file.wanted} has changed, or cannot be written."] if moved else []
    if finished:
        purpose, command = "To watch it again", ["replay", str(path), *seating.as_options()[2:]]
    else:
        purpose, command = "To play on", ["play", "--resume", str(path), *seating.as_options()]
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return [*report, f"Saved to {path}", f"{purpose}:", f"  dragontable {join(command)}"]


def _take_leave(screen: Screen, dialogue: Dialogue, report: list[str]) -> None:
    try:
        dialogue.curtain.close()
        screen.say("\n".join(["", *report]))
    except OSError:
        complain("\n".join(report))
        # Or Python would fail once more at exit, flushing what could not be written.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), screen.console.file.fileno())


@contextmanager
def _stopping_once() -> Iterator[None]:
    """The first signal stops play. Later ones must not stop the saving."""

    def stop(*_: object) -> None:
        _ignore_stops()
        raise KeyboardInterrupt

    earlier = {number: signal.signal(number, stop) for number in _STOPS}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _ignore_stops() -> None:
    for number in _STOPS:
        signal.signal(number, signal.SIG_IGN)
