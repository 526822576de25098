"""Each minigame's own rules."""

import pytest

from game import catalog
from game.arcade import auction, likely
from game.arcade.deal import Deal, Entry
from game.core.decisions import Answer
from tests.table import Table


def heat_of(game, seats=3, seed=1, subject=(), **entry):
    kind = catalog.find(game).heat
    first = {"score": kind.FIRST_SCORE, "kept": kind.FIRST_KEPT} | entry
    return kind(Deal(seed, (Entry(**first),) * seats, subject=subject))


def played(heat, *presses):
    """Each is a time and a seat."""
    for time, seat in sorted(presses):
        heat.press(seat, time)
    return heat.play_out()


def on_beat(heat, index, seat, into=100):
    return heat.cues[index].time + into, seat


def pick(table, *options):
    for seat, option in enumerate(options):
        reports = table.sitting.answer(seat, Answer(option))
    return reports


def scores(table):
    return [each.score for each in table.players]


@pytest.mark.rule("arcade.stork")
def test_a_catch_scores_a_perfect_one_more_and_a_piano_costs_five():
    heat = heat_of("arcade.stork", score=10)
    first, piano = heat.cues[0], next(cue for cue in heat.cues if cue.avoid)
    assert played(heat, (first.due + 20, 0), (first.due - 100, 1), (piano.due, 2)).scores == [13, 12, 5]


@pytest.mark.rule("arcade.stork")
def test_a_streak_raises_each_catch_and_the_finish_counts_double():
    heat = heat_of("arcade.stork")
    played(heat, *((cue.due, 0) for cue in heat.cues if cue.due and not cue.avoid))
    points = [each.points for each in heat.outcomes if each.seat == 0 and each.points]
    assert (points[:5], points[9], points[-1]) == ([3, 3, 3, 3, 4], 5, 10)


@pytest.mark.rule("arcade.heartbeat")
def test_the_eighth_beat_is_billed_by_its_error_and_tapping_along_is_free():
    heat = heat_of("arcade.heartbeat")
    firsts = [cue for cue in heat.cues if cue.due]
    assert [cue.due - cue.time for cue in firsts] == [
        7 * (heat.cues[5 * n + 1].time - firsts[n].time) for n in range(4)
    ]
    along = [(cue.time, 0) for cue in heat.cues if cue.kind == "beat"]
    played(heat, *along, *((cue.due, 0) for cue in firsts), *((cue.due - 130, 1) for cue in firsts))
    assert heat.scores == [400, 200, 0]
    assert [heat.result(seat)[1]["way"] for seat in range(3)] == ["level", "early", "asleep"]


@pytest.mark.rule("arcade.heartbeat")
def test_errors_that_cancel_out_are_not_called_right_on_the_beat():
    heat = heat_of("arcade.heartbeat")
    dues = [cue.due for cue in heat.cues if cue.due]
    played(heat, *((due + 130 * (-1) ** n, 0) for n, due in enumerate(dues)))
    assert heat.result(0)[1] == {"bill": 200, "way": "uneven"}


@pytest.mark.rule("arcade.commute")
def test_clean_jumps_build_speed_a_pothole_halves_it_and_the_tune_quickens():
    heat = heat_of("arcade.commute")
    holes = [cue for cue in heat.cues if cue.due]
    played(heat, *((cue.due, 0) for cue in (*holes[:6], holes[7])))
    assert [each.points for each in heat.outcomes if each.seat == 0][:8] == [2, 3, 4, 5, 6, 6, 0, 4]
    assert heat.beats[1] - heat.beats[0] > 1.4 * (heat.beats[-1] - heat.beats[-2])


@pytest.mark.rule("arcade.elevator")
def test_those_who_reach_one_investor_share_and_the_top_door_is_the_narrowest():
    heat = heat_of("arcade.elevator", 5)
    low, middle, top = (cue.due for cue in heat.cues[:12] if cue.due)
    played(heat, (low + 90, 0), (top, 0), (middle + 400, 1), (top, 1), (top, 2), (top - 30, 3), (top + 90, 4))
    assert heat.scores == [30, 0, 60, 60, 0]


@pytest.mark.rule("arcade.bubble")
def test_presses_in_one_beat_are_equal_the_last_out_gets_a_bonus_and_a_holder_nothing():
    heat = heat_of("arcade.bubble", 5)
    buying_back = (on_beat(heat, 0, 4), on_beat(heat, 1, 4), on_beat(heat, 3, 4))
    played(
        heat,
        on_beat(heat, 2, 0),
        on_beat(heat, 4, 1, 5),
        on_beat(heat, 4, 2, 640),
        on_beat(heat, -1, 3),
        *buying_back,
    )
    assert heat.scores == [20, 60, 60, 0, 10 - 15 - 10 + 30]


@pytest.mark.rule("arcade.auction")
def test_the_first_press_buys_equals_share_and_a_purse_cannot_be_overdrawn():
    heat = heat_of("arcade.auction", subject=(0, 12, 13), kept=60)
    played(heat, on_beat(heat, 0, 2), on_beat(heat, 3, 0), on_beat(heat, 3, 1, 600), on_beat(heat, 4, 2))
    assert (heat.buyers, heat.price, heat.kept) == ([0, 1], 60, [30, 30, 60])
    assert abs(heat.worth - 85) <= 20
    assert heat.scores == [round((heat.worth - 60) / 2)] * 2 + [0]
    heat = heat_of("arcade.auction", subject=(0, 0, 1), kept=0)
    assert played(heat, on_beat(heat, -1, 1)).buyers == [1]


def test_every_lot_clue_and_question_has_its_own_words():
    for game, kind, count in (
        ("auction", "lot", auction.LOTS),
        ("auction", "picture", auction.LOTS),
        ("auction", "clue", len(auction.CLUES)),
        ("likely", "question", likely.QUESTIONS),
    ):
        phrases = catalog.edition(f"arcade.{game}").words.phrases
        assert len({phrases[f"{kind}-{n + 1}"] for n in range(count)}) == count


@pytest.mark.rule("arcade.bill")
def test_the_holder_eats_one_snatcher_takes_it_two_clash_and_the_last_holder_pays():
    heat = heat_of("arcade.bill")
    first = heat.holder
    second, third = (seat for seat in heat.seats if seat != first)
    played(heat, on_beat(heat, 0, second), on_beat(heat, 0, third), on_beat(heat, 2, second))
    assert (heat.payer, heat.scores[first], heat.scores[second], heat.scores[third]) == (second, 23, 17, 20)
    heat = heat_of("arcade.bill")
    assert played(heat, on_beat(heat, -2, first)).payer != first


@pytest.mark.rule("arcade.inspector")
def test_a_run_pays_more_each_beat_and_whoever_misses_a_real_creak_loses_half():
    heat = heat_of("arcade.inspector", 2)
    turn = next(index for index, cue in enumerate(heat.cues) if cue.kind == "turn")
    played(heat, on_beat(heat, 0, 0), on_beat(heat, 0, 1), on_beat(heat, turn - 1, 1))
    stuffed = sum(min(4, beat) for beat in range(1, turn))
    assert heat.scores == [stuffed - stuffed // 2, stuffed]
    kinds = [cue.kind for cue in heat.cues]
    assert kinds.count("turn") < kinds.count("creak") / 2


@pytest.mark.rule("arcade.safes")
def test_a_safe_is_emptied_alone_and_keeps_its_money_where_two_meet():
    table = Table("arcade.safes", 3)
    before = table.state.safes[:]
    pick(table, "safe-1", "safe-2", "safe-2")
    assert scores(table) == [before[0], 0, 0]
    assert sorted(now - was for now, was in zip(table.state.safes, (0, *before[1:]), strict=True)) == [
        20,
        30,
        50,
    ]


@pytest.mark.rule("arcade.piggy")
def test_a_pig_that_holds_doubles_and_hides_its_sneak_until_the_end():
    table = Table("arcade.piggy", 3)
    table.state.chance.script = [2] * 4
    (report,) = pick(table, "save", "sneak", "save")
    assert (scores(table), table.state.bank) == ([10] * 3, 20)
    assert "Bo" not in report.text + report.said and not report.chance
    assert table.match.view(0).state.players[1].kept == 0
    for _ in range(3):
        pick(table, "save", "save", "save")
    assert scores(table) == [150, 160, 150]


@pytest.mark.rule("arcade.piggy")
def test_a_pig_that_breaks_shows_the_sneaks_who_lose_their_pockets():
    table = Table("arcade.piggy", 3)
    table.state.chance.script = [2, 2]
    pick(table, "save", "sneak", "save")
    (report,) = pick(table, "sneak", "sneak", "save")
    assert "Ann and Bo" in report.text
    assert (scores(table), table.players[1].kept, table.state.bank) == ([10, 10, 30], 0, 10)


@pytest.mark.rule("arcade.likely", "arcade.winner")
def test_agreeing_with_the_most_scores_and_equal_best_scores_share_the_win():
    table = Table("arcade.likely", 6, rounds=1)
    a, b, c, _ = (option.id for option in table.decision.options)
    pick(table, a, a, a, b, b, c)
    assert (scores(table), table.state.winners) == ([20, 20, 20, 0, 0, 0], [0, 1, 2])
