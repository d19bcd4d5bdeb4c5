"""The server as a process of its own."""

import re
import subprocess
from contextlib import closing, contextmanager

import httpx

from tests.serving import RemoteTable


class Process:
    def __init__(self, child):
        self.child = child
        line = child.stdout.readline()
        assert line, child.stderr.read()
        self.address, self.url, port, self.owner = re.search(
            r"((http://\S+:(\d+))/#owner=(\S+))", line
        ).groups()
        self.port = int(port)
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)

    def table(self, game, seats=("human", "human"), **options):
        return RemoteTable(self, {"game": game, "seats": list(seats), **options})


@contextmanager
def running(command, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes, **options) as child:
        try:
            process = Process(child)
            with closing(process.http):
                yield process
        finally:
            child.kill()
