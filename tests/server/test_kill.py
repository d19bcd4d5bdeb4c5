from tests.server.killing import kill_repeatedly


def test_killing_a_busy_server_loses_no_acknowledged_or_broadcast_move(tmp_path):
    tally = kill_repeatedly(tmp_path, rounds=3)
    assert tally["acknowledged"] > 0
    assert tally["broadcast"] > 0
    assert (tally["acknowledged, lost"], tally["broadcast, lost"]) == (0, 0)
