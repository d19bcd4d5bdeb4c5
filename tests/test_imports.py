"""What is slow to import stays out of the way of those who do not need it."""

import subprocess
import sys

import pytest

HEAVY = {"distributed", "fastapi", "matplotlib", "numpy", "starlette", "typst", "uvicorn"}
HEAVY |= {"pettingzoo", "pyspiel", "sqlite3", "websockets"}
RULES = """
import dragontable
for game in map(dragontable.load, ("water-dragons", "dragon-duel")):
    dragontable.bot("normal", game).choose(game.new(2, first=0).view(0))
"""
HELP = """
import contextlib, io, dragontable.cli
with contextlib.suppress(SystemExit), contextlib.redirect_stdout(io.StringIO()):
    dragontable.cli.main()
"""


@pytest.mark.parametrize(
    ("script", "unwanted"),
    [(RULES, HEAVY | {"rich", "typer"}), (HELP, HEAVY | {"pydantic"})],
    ids=["the rules", "--help"],
)
def test_no_server_or_plotting_library_is_loaded(script, unwanted):
    command = [sys.executable, "-c", f"{script}import sys; print(*sys.modules)", "--help"]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "dragontable" in loaded
    assert not loaded & unwanted
