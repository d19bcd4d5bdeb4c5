"""How a dragon's three parts move along its lane."""

from typing import NamedTuple

from dragontable.games.water_dragons.pieces import BEACH_SPACES, PARTS


class Dragon(NamedTuple):
    """The space that each part is on."""

    tail: int
    middle: int
    head: int


def room(dragon: Dragon, part: str, length: int) -> int:
    """The free spaces ahead of a part. None may overtake, and the lane ends with the beach."""
    if part == "tail":
        return dragon.middle - dragon.tail - 1
    if part == "middle":
        return dragon.head - dragon.middle - 1
    return length - dragon.head - 1


def free_parts(dragon: Dragon, length: int) -> list[str]:
    return [part for part in PARTS if room(dragon, part, length)]


def swim(dragon: Dragon, part: str, steps: int, length: int) -> Dragon:
    """Move one part as far as it can go. Steps beyond that are forfeited."""
    spaces = list(dragon)
    spaces[PARTS.index(part)] += min(steps, room(dragon, part, length))
    return Dragon(*spaces)


def take_fright(dragon: Dragon) -> Dragon:
    """The shark: head and tail are pulled in to the middle."""
    return Dragon(dragon.middle - 1, dragon.middle, dragon.middle + 1)


def is_home(dragon: Dragon, length: int) -> bool:
    """All three parts are on the beach, which they are once the tail is."""
    return dragon.tail >= length - BEACH_SPACES
