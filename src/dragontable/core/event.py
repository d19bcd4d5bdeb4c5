"""Something that the whole table sees happen."""

import re
from abc import ABC, abstractmethod
from functools import cache
from typing import ClassVar

from dragontable.core.plain import Json, plain_fields
from dragontable.core.words import DRAGON_NAMES, Names


class Event(ABC):
    """Each kind of event is a dataclass. None may hold a secret."""

    __slots__ = ()

    beats: ClassVar[float] = 1
    """How long a table takes to show it, where a die's tumble is 1."""

    @abstractmethod
    def tell(self, names: Names) -> str:
        """The event as a sentence."""

    def waits_for(self) -> int | None:
        """The seat, if any, that needs time to look at something before play goes on."""
        return None

    def to_json(self) -> Json:
        return {"event": _kebab_case(type(self).__name__), **plain_fields(self)}

    def __str__(self) -> str:
        return self.tell(DRAGON_NAMES)


@cache
def _kebab_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()
