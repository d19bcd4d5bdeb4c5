"""The games in PettingZoo and OpenSpiel. Only what docs/research.md describes is public."""
