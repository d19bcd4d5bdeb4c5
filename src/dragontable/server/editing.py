"""The workshop page's routes. All but fetching a result need the owner key."""

import asyncio
import base64
from dataclasses import asdict

from fastapi import APIRouter, Depends, Request, Response

from dragontable.bots import levels
from dragontable.core.errors import EditionError
from dragontable.core.game import Game
from dragontable.core.plain import Json
from dragontable.core.problems import Invalid
from dragontable.games import part_of, shelf
from dragontable.server import bodies, products, rights
from dragontable.server.rights import TheHall

router = APIRouter(prefix="/api/editions", include_in_schema=False)
_OWNER = [Depends(rights.owner)]


@router.post("/open", dependencies=_OWNER)
async def open_edition(hall: TheHall, body: bodies.EditionName) -> Json:
    game = await asyncio.to_thread(hall.game, body.game)
    return _to_edit(game)


@router.post("/upload", dependencies=_OWNER)
async def read_upload(body: bodies.Upload) -> Json:
    """A TOML file with any card list that it names, or a card list for the edition on the page."""
    try:
        files = {name: base64.b64decode(text, validate=True) for name, text in body.files.items()}
    except ValueError:
        raise EditionError("files: should be in base64") from None
    tomls = [name for name in files if name.lower().endswith((".toml", ".toml.txt"))]
    if len(tomls) == 1:
        game = await asyncio.to_thread(shelf.game_from_files, tomls[0], files)
    elif len(files) == 1:
        data = {key: value for key, value in body.data.items() if key != "cards"}
        game = await asyncio.to_thread(shelf.game_from_data, "the page", data, files)
    else:
        raise EditionError("choose one edition file with its card list, or one card list")
    return _to_edit(game)


@router.post("/check", dependencies=_OWNER)
async def check(body: bodies.Draft) -> Json:
    """Mistakes are no error here: the page asks after every change."""
    try:
        game = await asyncio.to_thread(shelf.build, body.data)
    except Invalid as error:
        told = [{"path": p.path, "message": p.message, "whole": str(p)} for p in error.problems]
        return {"problems": told}
    return {
        "problems": [],
        "remarks": part_of(game, "form").remarks(game.edition),
        "layout": game.box.presentation.layout(game.edition),
        "view": game.new(max(game.edition.player_counts), seed=0).view(None).to_json(),
        "bots": list(levels(game)),
    }


@router.post("/save", dependencies=_OWNER)
async def save(hall: TheHall, body: bodies.Saving) -> Json:
    return {"edition": hall.library.save(await _game(body), body.replacing)}


@router.post("/remove", status_code=204, dependencies=_OWNER)
async def remove(hall: TheHall, body: bodies.EditionName) -> None:
    game, _, edition = body.game.partition(":")
    hall.library.remove(game, edition)


@router.post("/download", dependencies=_OWNER)
async def download(request: Request, body: bodies.Draft) -> Json:
    return await _products(request).make(products.archive, await _game(body))


@router.post("/print", dependencies=_OWNER)
async def print_it(request: Request, body: bodies.Printing) -> Json:
    options = body.model_dump(exclude={"data"})
    return await _products(request).make(products.printout, await _game(body), options)


@router.get("/products/{key}")
async def fetch(request: Request, key: str) -> Response:
    return _products(request).response(key)


def _to_edit(game: Game) -> Json:
    return {"data": game.edition.data, "form": asdict(shelf.form_of(game.name))}


def _products(request: Request) -> products.Products:
    kept: products.Products = request.app.state.products
    return kept


async def _game(body: bodies.Draft) -> Game:
    try:
        return await asyncio.to_thread(shelf.build, body.data)
    except Invalid as error:
        raise EditionError(str(error)) from None
