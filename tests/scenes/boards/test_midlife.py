"""Midlife Meltdown in the window: whole matches by pad, secret hands, hypnosis and every stage."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from game import catalog
from game.core.decisions import Answer
from game.core.match import Match
from game.records.sitting import Sitting
from scenes.boards.midlife import WORLD
from scenes.match.overlays.look_away import LookAway
from scenes.match.overlays.telling import Telling
from tests.midlife_couch import asks, set_scene, zap
from tests.pixels import picture_of
from tests.proofreader import CRAMPED, faults_in
from tests.table import setup_for


def test_a_pad_plays_a_match_to_the_tally(sit):
    couch = sit().open_match("midlife", "Ann,Bo")
    couch.play_to_results()
    assert couch.log[-1].ending == "finish"
    assert sum("ends with" in line for line in couch.heard) == 2


def melts_down(seed):
    """Whether a match ends in a meltdown if everyone declares at once, and otherwise just confirms."""
    match = Match.start(catalog.edition("midlife"), setup_for(2), seed)
    while decision := match.decision:
        match.answer(
            decision.seat, Answer("declare") if decision.ask == "limit" else decision.default_answer()
        )
    return match.state.ending == "meltdown"


def test_a_pad_plays_a_match_to_a_meltdown(sit):
    couch = sit().open_match("midlife", "Ann,Bo", next(filter(melts_down, range(500))))
    match = couch.match
    while match.decision:
        couch.play_until(lambda: not match.decision or asks(couch, "limit"))
        if match.decision:
            couch.choose("declare")
    couch.play_to_results()
    assert couch.log[-1].ending == "meltdown"
    assert any("has lost everything, and wins!" in line for line in couch.heard)


@pytest.mark.access("say.secret")
def test_a_hand_changes_nothing_seen_or_heard_until_the_table_looks_away(sit):
    couch = sit(reduced_motion=True)

    def up_to_the_curtain(*hand):
        couch.open_match("midlife", "Ann,Bo", first=0)
        set_scene(couch, ann={"hand": [zap(id) for id in hand]})
        couch.wait(3)
        couch.heard.clear()
        frames = []
        for move in (lambda: couch.press("x"), lambda: couch.press("b"), lambda: couch.choose("hand")):
            move()
            frames.append(hash(picture_of(couch)))
        assert isinstance(couch.top, LookAway)
        return frames, couch.heard[:]

    assert up_to_the_curtain("glitter", "flocked") == up_to_the_curtain("audit", "diary")
    couch.press()
    assert "Super Zap: The audit" in couch.labels
    couch.choose("back")
    couch.press("lb")
    assert "audit" not in " ".join(couch.labels) + repr(couch.log)


def test_a_typed_phrase_is_asked_for_after_a_zap(sit):
    couch = sit().open_match("midlife", "Ann,Bo", first=0)
    set_scene(couch, ann={"hand": [zap("glitter")]}, bo={"space": 27, "stress": 600})
    couch.choose("crisis:1", "hypnosis", "type")
    couch.type("I <3 my {shed}")
    couch.choose("Done", "hand", "Show me", "zap:0", "target:1")
    assert asks(couch, "recall")
    couch.wait(30)
    heard = len(couch.heard)
    couch.press("lb")
    assert "Ann hypnotises Bo, who must say a phrase after every card." in couch.labels
    assert not any("shed" in item.label + item.said + item.why for item in couch.top.listed)
    couch.press("b", "start")
    couch.choose("Hint")
    assert "The coach cannot help you to remember." in " ".join(couch.heard[heard:])
    couch.press("b", "b")
    couch.choose(next(each.id for each in couch.match.pending.options if each.value == "I <3 my {shed}"))
    assert any("Bo says, “I <3 my {shed}”" in line for line in couch.heard)


@pytest.mark.parametrize("still", [False, True])
def test_the_road_to_a_meltdown_is_drawn_and_readable(sit, still):
    couch = sit(instant=False, pace="fast", reduced_motion=still).open_match("midlife", "Ann,Bo", first=0)
    doomed = {"space": 27, "stress": 1_400, "divorce": 3, "cash": 500, "phrase": "Honk"}
    set_scene(couch, ann={"hand": [zap("audit")]}, bo=doomed)
    staged = set()

    def look():
        if (stage := getattr(couch.top, "stage", None)) and type(stage) not in staged:
            couch.app.draw()
            if not isinstance(couch.top, Telling) or couch.top.revealed:
                staged.add(type(stage))
                assert still or faults_in(couch.app, [CRAMPED]) == []

    for ask, option in (
        ("turn", "crisis:1"),
        ("life-crisis", "stress"),
        ("limit", "declare"),
        ("last-straw", "melt"),
    ):
        couch.play_until(lambda ask=ask: look() or asks(couch, ask))
        couch.choose(option)
    couch.play_until(lambda: look() or WORLD.stages["meltdown"] in staged)
    assert {WORLD.stages[name] for name in ("life-crisis", "limits", "certificate")} <= staged


@pytest.mark.parametrize("lengths", [(2, 2, 2), (60, 5, 60), (5, 60, 5), (28, 28, 31)])
def test_a_board_of_any_length_is_laid_out_without_overlap(lengths):
    edition = catalog.edition("midlife")
    tracks = [["crisis"] * (length - 1) + ["passage"] for length in lengths]
    tracks[0][0] = "start"
    tracks[2] = [*tracks[2][-59:], "finish"]
    groups = tuple(
        replace(group, track=tuple(track))
        for group, track in zip(edition.content.groups, tracks, strict=True)
    )
    sitting = Sitting.new(replace(edition, content=replace(edition.content, groups=groups)), setup_for(2), 1)
    world = WORLD(sitting.opening, edition.words)
    assert len(world.spots) == len(sitting.board)
    assert min(one.distance_to(other) for one, other in combinations(world.spots, 2)) > 145
    assert all(
        450 < spot.x < world.size.x - 450 and 450 < spot.y < world.size.y - 450 for spot in world.spots
    )


@pytest.mark.access("say.secret")
@pytest.mark.parametrize("halt", ["pause", "lost pad"])
def test_after_a_halt_the_table_looks_away_again_before_the_hand_comes_back(sit, halt):
    couch = sit().open_match("midlife", "Ann,Bo", first=0)
    set_scene(couch, ann={"hand": [zap("audit")]})
    couch.choose("hand", "Show me")
    couch.heard.clear()
    if halt == "pause":
        couch.press("start")
    else:
        couch.pad.unplug()
        couch.pad = None
        couch.wait()
    couch.press()
    assert isinstance(couch.top, LookAway) and "audit" not in " ".join(couch.heard)
    couch.press()
    assert "Super Zap: The audit" in couch.labels


@pytest.mark.rule("midlife.meltdown")
def test_a_turn_shows_the_three_goals_only_after_declaring(sit):
    couch = sit().open_match("midlife", "Ann,Bo", first=0)
    set_scene(couch, ann={"cash": 4_000, "stress": 1_500, "divorce": 1})
    assert not couch.top.prompt.rows
    set_scene(couch, ann={"declared": True})
    assert couch.labels[0] == "Meltdown: $4,000 to lose, enough stress, 2 divorce points to go."
    assert "4,000 dollars to lose, enough stress, 2 divorce points to go" in couch.heard[-1]
    assert faults_in(couch.app, [CRAMPED]) == []
