"""What can go wrong through no fault of the program. Each message is fit to show as it is."""


class DragonTableError(ValueError):
    """Any bad input."""


class IllegalMove(DragonTableError):
    """A move that this seat cannot make now."""


class MalformedMove(IllegalMove):
    """Text that is no move of this game at all."""


class EditionError(DragonTableError):
    """An unknown game, or a missing or bad edition."""


class RecordError(DragonTableError):
    """A missing or bad record."""


class SetupError(DragonTableError):
    """Players, seats or bots that the game does not have."""
