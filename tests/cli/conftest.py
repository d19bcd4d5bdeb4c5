import io
import os
import signal
import sys
from typing import NamedTuple

import pytest

from dragontable.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard:
    """Answers from a list, or from a function that is given what was printed since it last did."""

    def __init__(self, answers, screen):
        self.screen, self.seen = screen, 0
        lines = None if callable(answers) else iter(answers)
        self.answer = answers if lines is None else lambda _: next(lines, None)

    def isatty(self):
        return self.screen.isatty()

    def readline(self):
        self.screen.seek(self.seen)
        page = self.screen.read()
        self.seen = self.screen.tell()
        line = self.answer(page)
        return "" if line is None else f"{line}\n"


class Display(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Nothing is saved outside the test's own folder."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    for name in ("HOME", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"TERM": "xterm", "COLUMNS": "80", "LINES": "24", "NO_COLOR": "1"}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(autouse=True)
def ctrl_c_works():
    """A shell starts background jobs with the signal ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def run():
    """The command in this process. Text is split at spaces, and further arguments are not."""

    def run(command, *more, answers=(), terminal=False):
        out, err = Display() if terminal else io.StringIO(), io.StringIO()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "argv", ["dragontable", *command.split(), *map(os.fspath, more)])
            patch.setattr(sys, "stdin", Keyboard(answers, out))
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            with pytest.raises(SystemExit) as stop:
                main()
        return Result(stop.value.code or 0, out.getvalue(), err.getvalue())

    return run
