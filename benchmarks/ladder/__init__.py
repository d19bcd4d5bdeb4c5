"""How strong the bots are, and how honest the chances to win. See docs/bots.md."""
