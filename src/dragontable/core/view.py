"""What one seat may know."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from dragontable.core.plain import Json, plain_fields

E = TypeVar("E")


@dataclass(slots=True)
class View(Generic[E]):
    """Only what is open to the seat is copied in, so a new secret stays out by default."""

    edition: E = field(repr=False, compare=False)
    seat: int | None
    """None for a spectator."""
    moves: tuple[str, ...]
    active: int
    winner: int | None

    def to_json(self) -> Json:
        return plain_fields(self, leave_out="edition")
