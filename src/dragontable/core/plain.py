"""Game objects as plain dicts and lists."""

from dataclasses import fields, is_dataclass
from typing import Any

Json = dict[str, Any]


def plain(value: object) -> Any:
    """A dataclass becomes its fields, unless it has a name of its own, as a card does."""
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if is_dataclass(value) and type(value).__str__ is object.__str__:
        return plain_fields(value)
    return str(value)


def plain_fields(value: Any, *, leave_out: str = "") -> Json:
    return {f.name: plain(getattr(value, f.name)) for f in fields(value) if f.name != leave_out}
