import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.asking import following, hear, open_socket, play


def test_the_socket_carries_each_move_with_its_events(server):
    table = server.table("water-dragons")
    with following(table) as socket:
        assert hear(socket)["view"] == table.view()
        play(table, 0, "roll")
        told = hear(socket)
    assert told["view"] == table.view()
    assert told["events"][0]["text"].startswith("Ada rolls")


@pytest.mark.parametrize("seats", [(), (1,), (0, 1)])
def test_a_socket_gets_the_views_of_its_own_seats_only(server, seats):
    table = server.table("dragon-duel")
    with following(table, *seats) as socket:
        told = hear(socket)
    assert told["view"] == table.view()
    assert [own["view"] for own in told["own"]] == [table.view(seat) for seat in seats]


def test_a_token_in_the_address_or_one_that_is_no_seats_shows_no_hand(server):
    table = server.table("dragon-duel")
    with open_socket(server.url, f"{table.path}/live?token={table.tokens[0]}&x=") as socket:
        socket.send(json.dumps({"tokens": [table.host_token, server.owner, "nonsense"]}))
        assert hear(socket)["own"] == []


def test_a_socket_sees_no_deal_until_the_last_seat_is_taken(server):
    wish = {"game": "dragon-duel", "seats": ["normal", "human"]}
    path = f"/api/tables/{server.http.post('/api/tables', json=wish).json()['id']}"
    with open_socket(server.url, path) as socket:
        socket.send("{}")
        waiting = hear(socket)
        assert (waiting["view"], waiting["welcome"]["log"]) == (None, [])
        server.http.post(f"{path}/seats", json={"name": "Ada"})
        assert hear(socket)["welcome"]["log"]


@pytest.mark.parametrize("hello", ["", "[]", '{"tokens": 1}', b"{}"])
def test_a_malformed_first_message_is_refused(server, hello):
    with open_socket(server.url, server.table("water-dragons").path) as socket:
        socket.send(hello)
        assert hear(socket)["error"] == "no_token"


def test_a_removed_table_closes_its_sockets_and_refuses_new_ones(server):
    table = server.table("water-dragons")
    table.tokens["host"] = table.host_token
    with following(table) as socket:
        hear(socket)
        table.call("DELETE", "", "host").raise_for_status()
        with pytest.raises(ConnectionClosed):
            hear(socket)
    with following(table) as socket:
        assert hear(socket)["error"] == "no_such_table"
