"""Reading answers, following a table's socket, and steering a duel."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


def error(response):
    """The status and the code, of an answer that must have the shape of an error."""
    body = response.json()
    assert set(body) == {"error", "message"}
    assert isinstance(body["message"], str)
    assert body["message"]
    return response.status_code, body["error"]


def open_socket(url, path):
    return connect(f"ws{url.removeprefix('http')}{path}/live", proxy=None, open_timeout=30)


def hear(socket):
    return json.loads(socket.recv(timeout=30))


@contextmanager
def following(table, *seats):
    with open_socket(table.server.url, table.path) as socket:
        socket.send(json.dumps({"tokens": [table.tokens[seat] for seat in seats]}))
        yield socket


def play(table, seat, *moves):
    for move in moves:
        table.move(seat, move).raise_for_status()


def all_seen(table):
    return {seat: table.look(seat) for seat in [None, *table.tokens]}


def prompts(table):
    return [table.look(seat)["prompt"] for seat in table.tokens]


def duel_in_window(server, players=3, **options):
    """Seat 0 has rolled, and nobody has passed."""
    seats, rules = ["human"] * players, {"life_cards": "dealt"}
    table = server.table("dragon-duel", seats, rules=rules, first=0, **options)
    play(table, 0, "face clockwise", "roll")
    return table


def duel_in_flight(server):
    table = duel_in_window(server, 2)
    for seat in 0, 1:
        play(table, seat, "pass")
    return table


def duel_in_fight(server):
    """The two meet head on along the rim, and the attacker's card lies face down."""
    table = duel_in_window(server, 2)
    while True:
        seat, moves = next((s, moves) for s in (0, 1) if (moves := table.view(s)["moves"]))
        wishes = ("pass", "place", "attack", "face anti", "roll", "land", "fly r")
        move = next(move for wish in wishes for move in moves if move.startswith(wish))
        play(table, seat, move)
        if move.startswith("place"):
            return table
