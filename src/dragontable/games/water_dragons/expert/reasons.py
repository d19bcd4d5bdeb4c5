"""A hint's reason, from the odds."""

from dragontable.core.words import percent


def for_roll(weights: dict[str, float], move: str, better_faces: int) -> str:
    chance, others = percent(weights[move]), [w for m, w in weights.items() if m != move]
    if not others:
        return f"The last roll stands. Your chance to win is {chance}."
    faces = {0: "No face is", 1: "Only 1 face of 6 is"}.get(better_faces)
    faces, second = faces or f"{better_faces} faces of 6 are", percent(max(others))
    if move == "roll":
        return f"{faces} better. Rolling wins {chance} of games, and keeping this {second}."
    if len(others) == 1 and "roll" in weights:
        return f"{faces} better. Keeping this wins {chance} of games, and rolling {second}."
    return f"This card wins {chance} of games, and the next best move {second}."


def for_step(move: str, turns: dict[str, float]) -> str:
    if not turns[move]:
        return "That way brings you home this turn."
    others = [left for other, left in turns.items() if other != move]
    compared = f", and the next best step {min(others):.1f}" if others else ""
    return f"That leaves about {turns[move]:.1f} turns to swim{compared}."
