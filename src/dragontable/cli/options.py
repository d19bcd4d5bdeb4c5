"""Reading the options that several commands share."""

import tomllib

from dragontable.bots import check_level
from dragontable.cli import own_bots
from dragontable.core.errors import SetupError
from dragontable.core.game import Game
from dragontable.core.words import DRAGON_NAMES, quote

_LONGEST_NAME = 20


def seats(game: Game, text: str, *, people: bool) -> tuple[str, ...]:
    given = [kind.strip() for kind in text.split(",")]
    kinds = tuple(kind if own_bots.is_own(kind) else kind.lower() for kind in given)
    for kind in kinds:
        if own_bots.is_own(kind):
            own_bots.find(kind)
            continue
        try:
            check_level(kind, game, people=people, field="--seats")
        except SetupError as error:
            raise SetupError(f"{error}, or your own as module:Class") from None
    game.check_players(len(kinds))
    return kinds


def names(text: str, players: int) -> tuple[str, ...]:
    """A seat that is given no name keeps its dragon's colour."""
    given = [name.strip() for name in text.split(",")]
    if len(given) > players:
        raise SetupError(f"--names: {len(given)} names for {players} players")
    given += [""] * (players - len(given))
    chosen = tuple(name or DRAGON_NAMES[seat] for seat, name in enumerate(given))
    for seat, name in enumerate(chosen):
        if len(name) > _LONGEST_NAME or not name.isprintable():
            limit = f"at most {_LONGEST_NAME} printable characters"
            raise SetupError(f"--names: {quote(name)} should be {limit}")
        if name.casefold() in map(str.casefold, chosen[:seat]):
            raise SetupError(f"--names: two players are called {quote(name)}")
    return chosen


def house_rules(settings: list[str] | None) -> dict[str, object]:
    rules = {}
    for setting in settings or ():
        key, equals, value = (part.strip() for part in setting.partition("="))
        if not key or not equals:
            raise SetupError(f"--rule: {quote(setting)} should be KEY=VALUE")
        rules[key.lower().replace("-", "_")] = _value(value.lower())
    return rules


def _value(text: str) -> object:
    """As in an edition file, but words need no quotes."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text
