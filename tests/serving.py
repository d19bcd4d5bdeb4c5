"""A real server on loopback, in a thread, and a client for it."""

import threading
import time

import httpx

from dragontable.server import launch
from dragontable.server.network import Network, listen
from dragontable.table.hall import Hall

NAMES = ("Ada", "Ben", "Cy", "Dee")


def eventually(check, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Server:
    def __init__(self, folder, public_url="", **hall_options):
        self.folder, self._public_url, self._hall_options = folder, public_url, hall_options
        self.start(port=0)

    def start(self, port):
        listener = listen("127.0.0.1", [port])
        network = Network(listener, public_url=self._public_url)
        self.port, self.url = network.port, network.own_origin
        self.hall = Hall(self.folder, **self._hall_options)
        self.owner = self.hall.keys.owner
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        self._uvicorn = launch.Server(self.hall, network)
        self._thread = threading.Thread(target=self._uvicorn.run, args=([listener],), daemon=True)
        self._thread.start()
        eventually(lambda: self._uvicorn.started)

    def stop(self):
        self.http.close()
        self._uvicorn.should_exit = True
        self._thread.join()

    def restart(self):
        self.stop()
        self.start(self.port)

    def table(self, game, seats=("human", "human"), names=NAMES, **options):
        return RemoteTable(self, {"game": game, "seats": list(seats), **options}, names)


class RemoteTable:
    """A table with every person's seat taken."""

    def __init__(self, server, wish, names=NAMES):
        self.server = server
        made = server.http.post("/api/tables", json=wish).raise_for_status().json()
        self.id, self.host_token = made["id"], made["host_token"]
        self.path = f"/api/tables/{self.id}"
        self.tokens = {}
        for name in names[: wish["seats"].count("human")]:
            seat = server.http.post(f"{self.path}/seats", json={"name": name}).json()
            self.tokens[seat["seat"]] = seat["token"]

    def call(self, method, route, seat=None, **body):
        headers = bearer(self.tokens.get(seat))
        return self.server.http.request(
            method, self.path + route, json=body or None, headers=headers
        )

    def look(self, seat=None):
        return self.call("GET", "", seat).raise_for_status().json()

    def view(self, seat=None):
        return self.look(seat)["view"]

    def move(self, seat, move, prompt=None):
        prompt = self.look(seat)["prompt"] if prompt is None else prompt
        return self.call("POST", "/moves", seat, prompt=prompt, move=move)

    def play_until(self, done):
        """The people make their first listed move, one at a time."""

        def finished():
            while not done(self.view()):
                asked = [(s, moves[0]) for s in self.tokens if (moves := self.view(s)["moves"])]
                if not asked:
                    return False
                self.move(*asked[0])
            return True

        eventually(finished, 120)

    def link(self, *seats):
        fragment = ",".join(self.tokens[seat] for seat in seats)
        return f"{self.server.url}/t/{self.id}{'#' if seats else ''}{fragment}"
