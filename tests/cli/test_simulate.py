import json
import re


def test_the_json_counts_wins_in_the_order_of_the_seats(run):
    result = run("simulate water-dragons --seats random,normal --games 9 --seed 1 --json")
    report = json.loads(result.out)
    assert (report["games"], report["unfinished"], report["wins"]) == (9, 0, [0, 9])
    assert report["wins_by_seat"] == [4, 5]
    assert result.err == ""


def test_a_game_at_the_cap_is_counted_as_unfinished(run):
    report = json.loads(run("simulate dragon-duel --games 4 --max-moves 10 --json").out)
    assert (report["games"], report["unfinished"], report["wins"]) == (4, 4, [0, 0])


def test_the_table_has_intervals_and_the_seed_that_repeats_it(run):
    command = "simulate water-dragons --seats easy,easy --games 10"
    table = run(command).out
    seed = re.search(r"seed (\d+)", table)[1]
    assert len(re.findall(r"easy .* [\d.]+% to [\d.]+%", table)) == 2
    assert run(f"{command} --seed {seed}").out == table


def test_spawned_workers_play_an_edition_with_house_rules_as_one_process_does(run, tmp_path):
    edition = tmp_path / "quick.toml"
    edition.write_text('game = "dragon-duel"\n[die]\nfaces = [3, 4]\n')
    command = "simulate --seats easy,easy --games 24 --seed 1 --rule life_cards=dealt --json"
    alone, shared = (run(f"{command} --jobs {jobs}", edition) for jobs in (1, 2))
    assert alone == shared
    assert sum(json.loads(shared.out)["wins"]) == 24
