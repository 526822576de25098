"""What holds for every game of timing and every game on beats."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.fairness import GAMES
from game import catalog
from game.arcade import live
from game.arcade.deal import LONGEST_TAPE, Deal, Entry
from game.arcade.hands import UNTIMED, Hand
from game.arcade.listing import MINIGAMES
from game.arcade.minds import TYPICAL
from game.arcade.tap_test import BEAT, TAPS, TapTest
from game.core.chance import Chance
from game.core.decisions import Answer, Refused
from game.core.match import Match
from tests.arcade_players import MODELS, Model, play_heat, play_match, share_of_wins
from tests.game.rivalry import plays_better
from tests.table import setup_for

every_game = pytest.mark.parametrize("game", GAMES)
TWO = (Hand(), Hand())
PERFECT = replace(TYPICAL, error=0, lapses=0, fooled=0)


def match_for(game, hands=TWO, seed=1):
    match = Match.deal(catalog.edition(game), setup_for(len(hands)), seed)
    live.change_hands(match, hands)
    match.advance()
    return match


@pytest.mark.rule("arcade.same")
@every_game
@settings(derandomize=True, max_examples=8, deadline=None)
@given(
    presses=st.lists(st.tuples(st.integers(0, 9000), st.integers(0, 1)), max_size=25),
    stride=st.integers(9, 400),
)
def test_a_heat_is_the_same_at_any_frame_rate_and_from_its_tape(game, presses, stride):
    match = match_for(game)
    heat, left = live.next_heat(match), sorted(presses)
    for now in range(0, heat.end + stride, stride):
        while left and left[0][0] <= now:
            heat.press(*left.pop(0)[::-1])
        if 3000 <= now < 3000 + stride:
            heat.void(now - 90, now)
        heat.advance(now)
    assert type(heat).replaying(heat.deal, heat.tape).play_out().outcomes == heat.outcomes
    match.answer(0, live.handed_in(heat))
    assert [each.score for each in match.state.players] == heat.scores


@pytest.mark.rule("arcade.short")
@every_game
def test_play_lasts_twenty_to_forty_five_seconds(game):
    for seed in range(12):
        models = [MODELS["slow switch" if seed % 2 else "typical"], *[MODELS["typical"]] * (1 + seed % 5)]
        assert 20_000 <= play_match(game, models, seed)[1] <= 45_000


@pytest.mark.rule("arcade.fair")
@every_game
def test_pressing_all_the_time_or_never_seldom_wins(game):
    """The whole table, from far more rounds, is in `benchmarks.fairness`."""
    assert max(share_of_wins(game, MODELS[kind], 12) for kind in ("always", "never")) < 0.1


@pytest.mark.rule("arcade.fair")
@pytest.mark.parametrize("game", catalog.MINIGAMES)
def test_a_hard_computer_beats_an_easy_one(game):
    assert plays_better(game, "cpu:hard", "cpu:easy", 60)


@pytest.mark.parametrize("game", ["arcade.bubble", "arcade.bill", "arcade.inspector", "arcade.auction"])
def test_a_computer_knows_no_hidden_beat(game):
    """With the same mind, it presses alike in two heats for as long as they have sounded alike."""
    first, compared = live.next_heat(match_for(game)), 0
    for seed in range(2, 12):
        other = type(first)(replace(first.deal, seed=seed))
        minds = first.mind(0), first.mind(0)
        for ours, theirs in zip(first.cues, other.cues, strict=False):
            if ours != theirs:
                break
            assert first.hear(minds[0], ours) == other.hear(minds[1], theirs)
            compared += 1
    assert compared > 10


@pytest.mark.rule("arcade.same")
@every_game
@pytest.mark.parametrize("at", [2400, 3350, 4500])
def test_a_half_second_stall_costs_nobody_a_point(game, at):
    heat = live.next_heat(match_for(game))
    heat.press(0, 1000)
    heat.advance(at)
    before = heat.scores[:]
    heat.void(at, at + 500)
    heat.press(1, at + 500)
    assert all(now >= was for now, was in zip(heat.scores, before, strict=True))
    heat.play_out()
    assert not [each for each in heat.outcomes if each.cue in heat.voided and each.points < 0]


@pytest.mark.rule("arcade.same")
def test_a_stall_gives_everyone_the_best_that_anyone_had_from_its_cue():
    heat = live.next_heat(match_for("arcade.stork"))
    heat.press(0, 990)
    heat.void(1000, 1060)
    heat.advance(1500)
    assert (heat.scores, heat.voided) == ([3, 3], {0})
    heat.void(2990, 3040)
    assert heat.voided == {0}


@pytest.mark.parametrize("game", ["arcade.stork", "arcade.heartbeat", "arcade.commute", "arcade.inspector"])
def test_a_chattering_button_costs_no_other_seat_a_point(game):
    def score_beside(other):
        return play_heat(live.next_heat(match_for(game)), [Model(), other]).scores[0]

    assert score_beside(Model(skill=None, every=15)) == score_beside(MODELS["never"]) > 0


@pytest.mark.rule("arcade.timing")
@pytest.mark.parametrize(
    ("hand", "late", "share"), [(Hand(), 65, 50), (Hand("wide"), 195, 50), (Hand(delay=200), 200, 0)]
)
def test_an_error_is_a_share_of_the_seats_window_once_its_delay_is_taken_off(hand, late, share):
    heat = live.next_heat(match_for("arcade.stork", (hand, Hand())))
    heat.press(0, heat.cues[0].due + late)
    assert [each.share for each in heat.outcomes if each.seat == 0] == [share]


@pytest.mark.rule("arcade.timing")
def test_a_press_covers_every_cue_inside_the_pause_after_it():
    heat = live.next_heat(match_for("arcade.stork", (Hand("standard", pause=500), Hand())))
    twins = next(cue for cue in heat.cues if cue.kind == "twins")
    for seat in (0, 1):
        heat.press(seat, twins.due)
    heat.play_out()
    assert [heat.result(seat)[1]["caught"] for seat in (0, 1)] == [2, 1]


@pytest.mark.rule("arcade.timing")
@pytest.mark.parametrize("late", [-60, 0, 240])
def test_the_tap_test_finds_a_steady_delay_despite_one_wild_tap(late):
    taps = TapTest(Deal(0, (Entry(), Entry())))
    for beat in range(1, TAPS):
        taps.press(0, beat * BEAT + late + (10, -10)[beat % 2] + (beat == 3) * 350 * (late < 200))
    assert abs(taps.delay_of(0) - late) <= 55
    assert taps.delay_of(1) is None


@pytest.mark.rule("arcade.timing")
def test_play_mends_a_delay_that_the_tap_test_got_wrong():
    match = match_for("arcade.stork", (Hand(delay=220), Hand()))
    heat = play_heat(live.next_heat(match), [Model(skill=PERFECT)] * 2)
    match.answer(0, live.handed_in(heat))
    assert abs(live.hands_of(match)[0].delay) < 40
    assert heat.scores[0] > 0.75 * heat.scores[1]


@pytest.mark.rule("arcade.untimed")
@every_game
def test_an_untimed_seat_picks_a_sealed_plan_and_its_character_plays_with_the_rest(game):
    match = match_for(game, (Hand(), UNTIMED))
    assert (match.question.seat, match.question.sealed) == (1, True)
    assert len(match.question.options) == (3 if MINIGAMES[game].family == "timing" else 4)
    match.answer(1, Answer(plan := match.question.options[1].id))
    assert match.view(0).state.players[1].plan == ""
    heat = live.next_heat(match).play_out()
    assert heat.deal.entries[1].plan == plan
    assert {each.kind for each in heat.outcomes if each.seat == 1} - {
        each.kind for each in heat.outcomes if each.seat == 0
    }


@pytest.mark.rule("arcade.untimed")
def test_a_seat_that_turns_untimed_before_a_heat_is_asked_for_its_plan():
    match = match_for("arcade.bubble")
    live.change_hands(match, [Hand(), UNTIMED])
    match.advance()
    assert (match.question.ask, match.question.seat) == ("plan", 1)


@pytest.mark.rule("arcade.learn")
@every_game
def test_a_demonstration_is_short_and_has_every_cue_that_must_be_learnt(game):
    kind, words = catalog.find(game).heat, catalog.edition(game).words
    for number in range(5):
        heat = live.demonstration(kind, 4, number)
        assert heat.end < 13_000
        assert {cue.kind for cue in heat.cues} >= set(kind.TAUGHT)
    assert all(words.phrases[f"cue-{each}"] for each in kind.TAUGHT)


@every_game
def test_cues_come_in_order_and_never_more_than_five_seconds_apart(game):
    kind = catalog.find(game).heat
    for seed in range(10):
        heat = kind(Deal(seed, (Entry(),) * 2, subject=kind.draw_subject(Chance(seed), ())))
        assert all(0 < b.time - a.time <= 5000 for a, b in pairwise(heat.cues))


@pytest.mark.parametrize("tape", ["nonsense", "5:9 99999999999:0 -4:1 3!9-1", "1:0 " * 5000])
def test_a_tape_of_nonsense_is_a_heat_that_nobody_played_and_a_huge_one_is_refused(tape):
    match = match_for("arcade.stork")
    with pytest.raises(Refused, match="long-text"):
        match.answer(0, Answer("tape", typed="1" * (LONGEST_TAPE + 1)))
    match.answer(0, Answer("tape", typed=tape))
    assert [each.score for each in match.state.players] == [0, 0]
