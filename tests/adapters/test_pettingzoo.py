import pickle
from importlib import import_module

import numpy as np
import pytest

import dragontable
from tests.adapters.editions import SLEIGHTS, TABLES, short_name
from tests.games.playing import load

checks = pytest.importorskip("pettingzoo.test")
env = import_module("dragontable.adapters.pettingzoo").env


def started(name, players=2, seed=1, **options):
    table = env(name, players, **options)
    table.reset(seed=seed)
    return table


def endings(table):
    """Plays on. Yields each agent's reward, termination and truncation, before its dead step."""
    bot = dragontable.bot("normal", dragontable.restore(table.record()).game, seed=1)
    for agent in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last(observe=False)
        if terminated or truncated:
            yield reward, terminated, truncated
            table.step(None)
        else:
            assert reward == 0
            table.step(table.moves.index(bot.choose(table.view(agent))))


# A seat that is not being asked has no moves, which is all that this warning means.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "players"), TABLES, ids=short_name)
def test_pettingzoos_own_checks_pass(name, players):
    table = env(name, players, max_moves=200)
    for number, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(number)
    checks.api_test(table)
    checks.seed_test(lambda: env(name, players), num_cycles=20)


@pytest.mark.parametrize(("name", "players"), TABLES, ids=short_name)
def test_the_mask_is_the_engines_legal_moves(name, players):
    table, state = started(name, players, seed=5), load(name).new(players, seed=5)
    bot = dragontable.bot("random", state.game, seed=1)
    for agent in table.agent_iter(60):
        seat = state.to_act[0]
        legal = [table.moves[action] for action in np.flatnonzero(table.last()[0]["action_mask"])]
        assert (agent, sorted(legal)) == (f"player_{seat}", sorted(state.moves(seat)))
        move = bot.choose(state.view(seat))
        state.play(seat, move)
        table.step(np.int64(table.moves.index(move)))
    assert table.record() == state.record()


def test_a_seed_settles_the_games_that_follow_too():
    def two_games(seed):
        table = started("dragon-duel", seed=seed)
        first = table.record()
        table.reset()
        return first, table.record()

    assert two_games(3) == two_games(np.int64(3))
    assert len({*two_games(3), *two_games(4)}) == 4


def test_a_dragon_that_is_knocked_out_leaves_at_once_and_the_others_play_on():
    table = started("dragon-duel", 4)
    story = [
        (*ending, len(table.agents), table.view("player_0").winner is not None)
        for ending in endings(table)
    ]
    assert story[:2] == [(-1 / 3, True, False, 4, False), (-1 / 3, True, False, 3, False)]
    assert sorted(ending[:3] for ending in story[2:]) == [(-1 / 3, True, False), (1, True, False)]


def test_the_winner_of_a_race_takes_what_the_others_lose():
    table = started("water-dragons:short", 3)
    rewards = {}
    for reward, *_ in endings(table):
        rewards[table.agent_selection] = reward
    assert rewards.pop(f"player_{table.view('player_0').winner}") == 1
    assert list(rewards.values()) == [-0.5, -0.5]


def test_a_long_game_is_truncated_with_no_reward():
    table = started("dragon-duel", 3, max_moves=10)
    assert list(endings(table)) == [(0, False, True)] * 3
    assert table.record().count('"move"') == 10


def test_a_reset_at_a_dead_step_starts_afresh():
    table = started("dragon-duel", 3)
    next(endings(table))
    table.reset(seed=1)
    assert list(endings(table)) == list(endings(started("dragon-duel", 3)))


def test_nobody_observes_another_seats_pass():
    table = started("dragon-duel", 3)
    while "pass" not in table.view(table.agent_selection).moves:
        table.step(table.last()[0]["action_mask"].argmax())
    others = [agent for agent in table.agents if agent != table.agent_selection]
    before = [table.observe(agent) for agent in others]
    table.step(table.moves.index("pass"))
    np.testing.assert_equal([table.observe(agent) for agent in others], before)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (1, "'double' is not allowed: "),
        *[(bad, "is not an action: use a whole number from 0 to 8") for bad in (9, -1, None, 0.0)],
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(action, message):
    table = started("water-dragons")
    before = table.record()
    with pytest.raises(dragontable.IllegalMove, match=message):
        table.step(action)
    assert (table.record(), table.agent_selection) == (before, "player_0")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "2 to 4 players"),
        ({"max_moves": 0}, "max_moves: should be"),
        ({"render_mode": "rgb_array"}, "should be ansi or human"),
        ({"rules": {"attacks": "never"}}, "attacks"),
    ],
)
def test_a_bad_option_is_refused_at_once(options, message):
    with pytest.raises(dragontable.DragonTableError, match=message):
        env("dragon-duel", **options)


def test_rendering_shows_the_table_and_no_hand(capsys):
    table = started(SLEIGHTS, render_mode="ansi")
    text = table.render()
    assert "player_1 on r6" in text
    assert not [card for card in table.view("player_0").hand if card.title in text]
    started(SLEIGHTS, render_mode="human")
    assert capsys.readouterr().out == f"{text}\n\n"
    with pytest.raises(dragontable.SetupError, match="give env"):
        started(SLEIGHTS).render()


def test_an_environment_survives_pickling_and_masks_all_once_truncated():
    table = env("dragon-duel", max_moves=2)
    table.reset(seed=1)
    for _ in range(2):
        table = pickle.loads(pickle.dumps(table))
        table.step(int(table.last()[0]["action_mask"].argmax()))
    assert all(table.truncations.values())
    assert not any(table.observe(agent)["action_mask"].any() for agent in table.agents)
