"""What one screen is told about a table. It is made of views and events, so it holds no secret."""

from dragontable.core.event import Event
from dragontable.core.plain import Json
from dragontable.table.store import Sheet
from dragontable.table.table import News, Table


def seat_list(sheet: Sheet) -> list[Json]:
    return [
        {
            "name": seat.name,
            "dragon": seat.dragon,
            "player": seat.player,
            "free": seat.is_free,
            "stand_in": seat.stand_in,
        }
        for seat in sheet.seats
    ]


def prompt_and_view(table: Table, seat: int | None) -> Json:
    if not table.started:
        return {"prompt": 0, "view": None}
    prompt = 0 if seat is None else table.match.prompts[seat]
    return {"prompt": prompt, "view": table.match.state.view(seat).to_json()}


def welcome(table: Table) -> Json:
    """What never changes, and the story so far."""
    game = table.match.state.game
    return {
        "game": game.name,
        "title": game.title,
        "hidden_hands": game.box.hidden_hands,
        "layout": game.box.presentation.layout(game.edition),
        "log": told(table, table.match.log) if table.started else [],
        "fresh": table.match.state.last_entry() is None,
    }


def snapshot(table: Table, seats: list[int], news: News) -> Json:
    news.public = news.public or _public(table, news.events)
    return news.public | {"own": [_own(table, seat) for seat in seats if table.started]}


def told(table: Table, events: list[Event]) -> list[Json]:
    names = table.names
    return [e.to_json() | {"text": e.tell(names), "beats": e.beats} for e in events]


def _public(table: Table, events: list[Event]) -> Json:
    shown = {
        "seats": seat_list(table.sheet),
        "away": sorted(table.away),
        "settings": vars(table.sheet.settings),
    }
    if not table.started:
        return shown | {"view": None}
    state = table.match.state
    view = state.view(None)
    return shown | {
        "view": view.to_json(),
        "say": state.game.box.presentation.prompt(view, table.names),
        "events": told(table, events),
        "window": _window(table) if table.match.in_window else None,
        "trouble": table.trouble,
        "rematch": table.sheet.rematch,
    }


def _window(table: Table) -> Json:
    return {
        "seconds_left": table.clock.seconds_left,
        "running": table.clock.window_ends_at is not None,
        "holding": sorted(table.waits.holding),
        "reading": table.readers if table.timed else [],
        "awaited": table.awaited,
    }


def _own(table: Table, seat: int) -> Json:
    state, names = table.match.state, table.names
    presentation, view = state.game.box.presentation, state.view(seat)
    return {
        "seat": seat,
        "prompt": table.match.prompts[seat],
        "view": view.to_json(),
        "say": presentation.prompt(view, names),
        "labels": {move: presentation.label(view, move, names) for move in view.moves},
        "preview": presentation.preview(view, names),
        "can_undo": table.can_undo(seat),
        "armed": seat in table.waits.armed,
        "reading": seat in table.reading,
    }
