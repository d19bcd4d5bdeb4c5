"""What a request may say. See docs/http.md for the public part."""

from typing import Annotated, Any

from pydantic import Field, StringConstraints

from dragontable.core.schema import Printable, Schema

PlayerName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=40), Printable]


class TableSettings(Schema):
    window_seconds: float | None = Field(default=None, ge=0, le=3600)
    pace: float = Field(default=0, ge=0, le=5)
    skip_empty_windows: bool | None = None


class NewTable(TableSettings):
    game: str
    seats: list[str]
    rules: dict[str, Any] | None = None
    dragons: list[str] | None = None
    first: int | None = None


class NewSeat(Schema):
    name: PlayerName | None = None


class Move(Schema):
    prompt: int
    move: str


class Undo(Schema):
    prompt: int
    moves: int = 1


class Wait(Schema):
    waiting: bool


class Hello(Schema):
    """A socket's first message."""

    tokens: list[str] = Field(default_factory=list, max_length=8)
