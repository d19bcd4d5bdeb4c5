"""Who sits at a table, and how they like to play."""

from dataclasses import dataclass

from dragontable.bots import HUMAN


@dataclass(frozen=True)
class Seat:
    player: str
    """`human`, or a bot's level."""
    dragon: str
    name: str
    token_hash: str | None = None
    joined_hash: str | None = None
    """Of the token that took the seat. It stays when the seat is reissued."""

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN

    @property
    def is_free(self) -> bool:
        return self.is_human and self.token_hash is None


@dataclass(frozen=True)
class Settings:
    window_seconds: float | None = None
    """How long a window stays open for all but the active player. None waits for everyone."""
    pace: float = 0
    """The seconds that screens take to show one beat. Bots wait for them."""
    skip_empty_windows: bool = False
    """For a lone, unwatched person who holds nothing to cast."""


@dataclass(frozen=True)
class Setup:
    """What was asked for, so that the same can be asked for again."""

    game: str
    rules: dict[str, object]
    first: int | None
