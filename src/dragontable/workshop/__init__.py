"""Private. Trying a game out: bots play it many times, and the results are counted."""
