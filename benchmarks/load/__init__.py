"""The server under load on loopback, beside boardgame.io under the same load."""
