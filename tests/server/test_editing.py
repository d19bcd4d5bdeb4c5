import base64
import io
import json
import zipfile

import pytest

import dragontable
from tests.server.asking import error
from tests.server.test_bad_requests import ODD_VALUES
from tests.serving import bearer


@pytest.fixture
def ask(server):
    def post(route, token=server.owner, **body):
        return server.http.post(f"/api/editions/{route}", json=body, headers=bearer(token))

    return post


@pytest.fixture
def lagoon(ask):
    data = ask("open", game="water-dragons").json()["data"]
    return data | {"name": "Blue Lagoon", "ocean": {"length": 15, "start": [0, 2, 4]}}


def upload(ask, data=None, **files):
    files = {
        name.replace("_", "."): base64.b64encode(text.encode()).decode()
        for name, text in files.items()
    }
    return ask("upload", data=data or {}, files=files)


@pytest.mark.parametrize(
    "route", ["open", "upload", "check", "save", "download", "print", "remove", "runs"]
)
def test_only_the_owner_uses_the_workshop(ask, lagoon, route):
    assert error(ask(route, token="nonsense", data=lagoon)) == (403, "forbidden")


def test_a_saved_edition_is_a_file_that_can_be_played(server, ask, lagoon):
    assert ask("save", data=lagoon).json() == {"edition": "blue-lagoon"}
    assert server.http.get("/api/games").json()[0]["saved"] == {"blue-lagoon": "Blue Lagoon"}
    assert server.table("water-dragons:blue-lagoon").view()["dragons"][0]["head"] == 4
    file = server.folder / "editions" / "water-dragons" / "blue-lagoon.toml"
    assert dragontable.load(file).edition.data == lagoon


def test_saving_overwrites_only_the_edition_that_was_opened(ask, lagoon):
    def save(name, replacing=None):
        return ask("save", data=lagoon | {"name": name}, replacing=replacing).json()["edition"]

    assert [save("Blue"), save("Blue"), save("Red", "blue")] == ["blue", "blue-2", "blue"]
    assert [save("Standard", "standard"), save("../../x", "../y")] == ["standard-2", "x"]


def test_a_game_keeps_the_edition_that_it_began_with(server, ask, lagoon):
    ask("save", data=lagoon)
    table = server.table("water-dragons:blue-lagoon")
    ask("save", data=lagoon | {"ocean": {"length": 9, "start": [1, 2, 3]}}, replacing="blue-lagoon")
    assert server.table("water-dragons:blue-lagoon").view()["dragons"][0]["head"] == 3
    ask("remove", game="water-dragons:blue-lagoon").raise_for_status()
    server.restart()
    assert table.view()["dragons"][0]["head"] == 4
    assert server.hall.table(table.id).match.state.game.edition.length == 15


def test_an_edition_that_cannot_be_removed_says_why(server, ask, lagoon):
    ask("save", data=lagoon)
    file = server.hall.library.saved("water-dragons")["blue-lagoon"]
    file.unlink()
    file.mkdir()
    answer = ask("remove", game="water-dragons:blue-lagoon")
    assert error(answer) == (507, "not_saved")
    assert "could not be removed" in answer.json()["message"]


def test_mistakes_come_with_the_path_of_their_field(ask):
    data = ask("open", game="dragon-duel").json()["data"]
    data["die"]["faces"][1] = "x"
    data["board"]["circles"][2]["radius"] = 0
    data["cards"][9]["effects"][0]["amount"] = 99
    assert [problem["path"] for problem in ask("check", data=data).json()["problems"]] == [
        ["die", "faces", 1],
        ["board", "circles", 2, "radius"],
        ["cards", 9, "effects", 0, "amount"],
    ]


def test_an_edition_from_the_page_cannot_name_a_file_on_the_server(ask, lagoon, tmp_path):
    secret = tmp_path / "cards.csv"
    secret.write_text("kind,steps,count\njoker,2,9\n")
    toml = f'game = "water-dragons"\ncards = {str(secret)!r}'
    assert "has to be sent along" in upload(ask, my_toml=toml).json()["message"]
    assert (
        error(upload(ask, my_toml=f'game = "water-dragons"\nextends = {str(secret)!r}'))[0] == 422
    )
    assert error(ask("save", data=lagoon | {"cards": str(secret)})) == (422, "bad_request")
    assert error(ask("open", game=str(secret))) == (422, "bad_request")


def test_what_is_downloaded_uploads_again_whole_or_as_its_cards(server, ask, lagoon):
    made = server.http.get(ask("download", data=lagoon).json()["url"])
    archive = zipfile.ZipFile(io.BytesIO(made.content))
    toml, cards = (archive.read(name).decode() for name in ("edition.toml", "cards.csv"))
    assert upload(ask, edition_toml=toml, cards_csv=cards).json()["data"] == lagoon
    fewer = upload(ask, lagoon, deck_csv=cards.replace("shark,,3", "shark,,1")).json()["data"]
    assert (fewer["ocean"], fewer["cards"][-1]) == (lagoon["ocean"], {"kind": "shark", "count": 1})


def test_an_uploaded_card_list_is_never_left_out(ask):
    game, cards = 'game = "water-dragons"\n', "kind,steps,count\njoker,2,9\n"
    for toml in game, f'{game}cards = "./Cards.csv"':
        deck = upload(ask, my_toml=toml, renamed_csv=cards).json()["data"]["cards"]
        assert deck == [{"kind": "joker", "steps": 2, "count": 9}]
    for odd in "cards = []", '"card 99" = 1':
        assert error(upload(ask, my_toml=game + odd, my_csv=cards)) == (422, "bad_request")


@pytest.mark.parametrize("route", ["check", "save", "upload", "open", "remove"])
def test_no_value_in_any_field_breaks_the_server(server, lagoon, route):
    good = {"check": {"data": lagoon}, "save": {"data": lagoon, "replacing": "x"}}.get(route)
    good = good or ({"data": lagoon, "files": {}} if route == "upload" else {"game": "dragon-duel"})
    bodies = [good | {key: value} for key in good for value in ODD_VALUES]
    if "data" in good:
        keys = [*lagoon, "extends", "\ud800"]
        bodies += [good | {"data": lagoon | {key: value}} for key in keys for value in ODD_VALUES]
    headers = bearer(server.owner) | {"Content-Type": "application/json"}
    for body in bodies:
        text = json.dumps(body)
        answer = server.http.post(f"/api/editions/{route}", content=text, headers=headers)
        assert answer.is_success or error(answer) == (422, "bad_request"), text[:300]
