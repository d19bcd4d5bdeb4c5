"""The HTTP routes. Those in `public` are promised in docs/http.md; the page uses the rest."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Response

from dragontable.bots import levels
from dragontable.core.plain import Json
from dragontable.games import PACKAGES
from dragontable.games.shelf import built_in_editions, built_in_game
from dragontable.server import bodies, rights
from dragontable.server.rights import Player, TheHall, TheTable, Viewer
from dragontable.table.refusal import Refusal
from dragontable.table.seating import Settings, Setup
from dragontable.table.snapshot import prompt_and_view

public = APIRouter()
private = APIRouter(include_in_schema=False)

IdempotencyKey = Annotated[str | None, Header()]


@public.get("/healthz")
async def health() -> Json:
    return {"ok": True}


@public.post("/api/tables", status_code=201)
async def create_table(
    body: bodies.NewTable, hall: TheHall, idempotency_key: IdempotencyKey = None
) -> Json:
    setup = Setup(body.game, body.rules or {}, body.first)
    request_key = f"{idempotency_key} {body!r}" if idempotency_key else None
    table_id, host_token = hall.create(
        setup, body.seats, body.dragons, _settings(body), request_key
    )
    return {"id": table_id, "host_token": host_token}


@public.post("/api/tables/{table_id}/seats", status_code=201)
async def sit_down(
    table: TheTable,
    hall: TheHall,
    body: bodies.NewSeat | None = None,
    idempotency_key: IdempotencyKey = None,
) -> Json:
    name = body.name if body else None
    request_key = f"{idempotency_key} {name!r}" if idempotency_key else None
    token = hall.keys.mint(f"seat at {table.sheet.id}", request_key)
    return {"seat": table.sit_down(token, name), "token": token}


@public.get("/api/tables/{table_id}")
async def look(table: TheTable, seat: Viewer) -> Json:
    return prompt_and_view(table, seat)


@public.post("/api/tables/{table_id}/moves")
async def move(table: TheTable, seat: Player, body: bodies.Move) -> Json:
    table.move(seat, body.prompt, body.move)
    return prompt_and_view(table, seat)


@public.get("/api/tables/{table_id}/record")
async def download_record(table: TheTable) -> Response:
    state = table.match.state
    if not state.over:
        raise Refusal("not_finished", "a record holds every secret, so the game must end first")
    headers = {"Content-Disposition": f'attachment; filename="{state.game.name}.json"'}
    return Response(state.record(), media_type="application/json", headers=headers)


@private.get("/api/games")
async def list_games() -> list[Json]:
    return [_describe(name) for name in PACKAGES]


@private.get("/api/tables", dependencies=[Depends(rights.owner)])
async def list_unfinished_tables(hall: TheHall) -> list[Json]:
    return hall.unfinished()


@private.delete("/api/tables/{table_id}", status_code=204, dependencies=[Depends(rights.host)])
async def remove_table(table_id: str, hall: TheHall) -> None:
    hall.remove(table_id)


@private.post("/api/tables/{table_id}/seats/{seat}/token", dependencies=[Depends(rights.host)])
async def reissue_seat(table: TheTable, hall: TheHall, seat: int) -> Json:
    seats = table.sheet.seats
    if not 0 <= seat < len(seats) or seats[seat].token_hash is None:
        raise Refusal("forbidden", "only a seat that a person has taken can be reissued")
    token = hall.keys.mint("seat")
    table.reissue(seat, token)
    return {"seat": seat, "token": token}


@private.put(
    "/api/tables/{table_id}/settings", status_code=204, dependencies=[Depends(rights.participant)]
)
async def change_settings(table: TheTable, body: bodies.TableSettings) -> None:
    table.change_settings(_settings(body))


@private.post("/api/tables/{table_id}/undo", status_code=204)
async def undo(table: TheTable, seat: Player, body: bodies.Undo) -> None:
    table.undo(seat, body.prompt, body.moves)


@private.put("/api/tables/{table_id}/wait", status_code=204)
async def call_wait(table: TheTable, seat: Player, body: bodies.Wait) -> None:
    table.call_wait(seat, body.waiting)


@private.post("/api/tables/{table_id}/ready", status_code=204)
async def confirm_new_hand(table: TheTable, seat: Player) -> None:
    table.confirm_new_hand(seat)


def _settings(body: bodies.TableSettings) -> Settings:
    timed = body.window_seconds is not None
    skip = timed if body.skip_empty_windows is None else body.skip_empty_windows
    return Settings(body.window_seconds, body.pace, skip)


@cache
def _describe(name: str) -> Json:
    game = built_in_game(name)
    editions = built_in_editions(name)
    return {
        "game": name,
        "title": game.title,
        "hidden_hands": game.box.hidden_hands,
        "editions": {each: built_in_game(f"{name}:{each}").edition.name for each in editions},
        "layout": game.box.presentation.layout(game.edition),
        "bots": list(levels(game)),
    }
