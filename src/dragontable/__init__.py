"""Water Dragons and Dragon Duel, for the browser, the terminal and Python.

The names in `__all__` are public, as far as docs/python.md describes them. Every submodule but
`adapters` is private and may change in any release.
"""

from dragontable.bots import bot
from dragontable.core.errors import (
    DragonTableError,
    EditionError,
    IllegalMove,
    MalformedMove,
    RecordError,
    SetupError,
)
from dragontable.core.event import Event
from dragontable.core.game import Game
from dragontable.core.state import State
from dragontable.core.view import View
from dragontable.games import load, restore

__all__ = [
    "DragonTableError",
    "EditionError",
    "Event",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "RecordError",
    "SetupError",
    "State",
    "View",
    "bot",
    "load",
    "restore",
]
