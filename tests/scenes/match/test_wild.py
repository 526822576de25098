"""Wild rules in the real program: choosing them, learning them, and minigames inside a board game."""

import pytest

from game import catalog
from game.arcade.listing import MINIGAMES
from game.core.chance import Chance
from game.core.setup import Setup, choosing
from game.records.settings import Needs
from game.records.sitting import Sitting
from game.wild.duels import PlayDuel
from scenes.match.arcade.briefing import Briefing
from scenes.match.arcade.heats import Playing
from scenes.match.opening import continue_match, open_match
from scenes.match.overlays.lessons import LessonCard
from scenes.match.overlays.results import Results
from scenes.match.overlays.together.sealed_choice import SealedChoice
from scenes.match.scene import MatchScene
from scenes.menus.lobby import Lobby
from scenes.menus.quickplay import QuickPlay
from scenes.party.lobby import CupLobby
from tests.arcade_couch import Hands
from tests.couch import players
from tests.pads import VirtualPad
from tests.pixels import texts_drawn
from tests.proofreader import faults

WILD = choosing("wild")


def only(minigame):
    return WILD | {id: "off" for id in MINIGAMES if id != minigame}


def in_a_duel(couch, minigame):
    """Cy has challenged Bo, and Ann watches. Each has a pad."""
    pads = [couch.pad, VirtualPad(), VirtualPad()]
    couch.open_title()
    couch.app.roster.delays.update(dict.fromkeys(enumerate(("Ann", "Bo", "Cy")), 0))
    setup = Setup(players("Ann,Bo,Cy"), first=0, choices=only(minigame))
    sitting = Sitting.new(catalog.edition("startup"), setup, 1)
    sitting.match.stack.insert(1, PlayDuel(minigame, (2, 1), ((0, 2),)))
    open_match(couch.app, sitting, dict(enumerate(couch.app.inputs.pads.devices)))
    return pads


def until_the_minigame(couch):
    couch.play_until(lambda: couch.app.ground is not couch.table)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_virtual_pad_plays_a_wild_match(sit, game):
    couch = sit().open_match(game, "Ann,cpu,cpu", rounds=8, choices=WILD)
    while not isinstance(couch.top, Results):
        if (
            couch.asked
            and (trick := couch.top.prompt.decision.legal[-1].id) in couch.match.state.content.tricks
        ):
            couch.reach(trick)
        couch.press()
    events = [line for line in couch.log if hasattr(line, "rule")]
    assert any(event.minigame for event in events)
    assert any("played" in event.data and event.player == 0 for event in events)
    assert not [event for event in events if event.rule.startswith("arcade.")]


@pytest.mark.rule("wild.trick.duel")
@pytest.mark.access("say.all", "see.size")
def test_in_a_duel_each_pad_plays_its_own_seat_and_a_watcher_keeps_their_voice_and_text(sit):
    couch = sit(instant=False, lessons=False)
    ann, bo, cy = in_a_duel(couch, "arcade.stork")
    table = couch.table
    table.seating.needs[0] = Needs(speech=True, text_scale=200)
    until_the_minigame(couch)
    assert [player.name for player in couch.app.ground.start.players] == ["Cy", "Bo"]
    assert [each.character for each in couch.app.ground.start.players] == [
        table.start.players[seat].character for seat in (2, 1)
    ]
    assert (couch.app.needs.speech, couch.app.needs.text_scale) == (True, 200)
    couch.press(pad=ann)
    assert isinstance(couch.top, Briefing) and not couch.top.ready
    hands = Hands(couch, [cy, bo])
    hands.play_until(lambda: isinstance(couch.top, Playing))
    hands.skills = [hands.skills[0], None]
    hands.play_until(lambda: couch.app.ground is table)
    assert couch.app.seating is table.seating
    (outcome,) = (line for line in couch.log if getattr(line, "minigame", ""))
    assert (outcome.player, outcome.data["loser"], outcome.minigame) == (2, 1, "arcade.stork")


@pytest.mark.parametrize("needs", [{}, {"speech": True}, {"scanning": "one-switch"}, {"young": True}])
def test_a_watcher_of_a_duel_may_press_anything(sit, needs):
    couch, chance = sit(instant=False, lessons=False, size=(640, 360)), Chance(3)
    ann, *_ = in_a_duel(couch, "arcade.safes")
    couch.table.seating.needs[0] = Needs(**needs)
    until_the_minigame(couch)
    duel = couch.app.ground
    for _ in range(160):
        couch.wait(0.3)
        couch.tap(chance.pick(["a", "b", "x", "y", "lb", "rb", "up", "down", "left", "right", "back"]), ann)
        if duel not in couch.app.stack:
            break
        if isinstance(couch.top, Briefing) and couch.top.age > 6:
            couch.top.ready.update((0, 1))
    assert (duel.match.answered, duel.match.ready) == (0, ())


def test_leaving_in_a_break_leaves_the_match_and_continuing_goes_on_with_the_minigame(sit):
    couch = sit().open_title().open_match("life", "Ann,cpu", rounds=2, choices=only("arcade.piggy"))
    couch.play_until(
        lambda: couch.app.ground is not couch.table and couch.app.ground.match.state.heats_played == 2
    )
    scores = [each.score for each in couch.app.ground.match.state.players]
    couch.press("start")
    couch.choose("leave")
    assert not any(isinstance(scene, MatchScene) for scene in couch.app.stack)
    couch = sit().open_title()
    continue_match(couch.app)
    until_the_minigame(couch)
    state = couch.app.ground.match.state
    assert (state.heats_played, [each.score for each in state.players]) == (2, scores)
    assert isinstance(couch.top, SealedChoice)
    couch.play_to_results()
    assert couch.match.state.wild.breaks == 1


def test_a_seat_that_is_handed_to_a_computer_in_a_break_stays_with_it(sit):
    couch = sit().open_match("startup", "Ann,Bo", rounds=4, choices=only("arcade.safes"))
    until_the_minigame(couch)
    couch.app.ground.live.reseat(1, "cpu:easy")
    couch.play_until(lambda: couch.app.ground is couch.table)
    assert [player.kind for player in couch.app.seating.players] == ["human", "cpu:easy"]
    assert couch.match.setup.players[1].kind == "cpu:easy"


@pytest.mark.parametrize("screen", ["lobby", "cup", "quickplay"])
def test_every_way_in_offers_both_rules_and_classic_unless_asked(sit, screen):
    couch = sit().open_title()
    app, played = couch.app, []
    for wants_wild in (False, True):
        app.push(
            {
                "lobby": lambda: Lobby(app, catalog.edition("life")),
                "cup": lambda: CupLobby(app),
                "quickplay": lambda: QuickPlay(app),
            }[screen]()
        )
        if wants_wild:
            couch.choose("rules" if screen == "quickplay" else "rules:wild")
        couch.choose("life" if screen == "quickplay" else "start")
        played.append(couch.match.setup.is_wild)
        couch.table.close()
    assert played == [False, True]


@pytest.mark.rule("wild.break")
def test_the_lobby_can_leave_minigames_out_but_not_the_last(sit):
    couch = sit().open_title()
    couch.app.push(Lobby(couch.app, catalog.edition("life")))
    couch.choose("rules:wild", "options", "minigames", "timing", "arcade.safes", "arcade.piggy")
    assert "Leave one in" in couch.heard[-1]
    couch.press("b", "b")
    couch.choose("start")
    assert couch.match.setup.choices == WILD | {"timing": "off", "arcade.safes": "off"}


def test_only_the_first_wild_match_teaches_wild_rules(sit):
    couch, taught = sit().open_title(), []
    for game, choices in (("startup", {}), ("startup", WILD), ("midlife", WILD)):
        setup, titles = Setup(players("Ann,cpu,cpu"), rounds=6, choices=choices), set()
        couch.app.instant = False
        open_match(couch.app, Sitting.new(catalog.edition(game), setup, 2), teach="from the start")
        couch.app.instant = True
        while not isinstance(couch.top, Results):
            titles |= {couch.top.heading().text} if isinstance(couch.top, LessonCard) else set()
            couch.top.confirm()
            couch.wait()
        lessons = couch.table.words.lessons
        taught.append(sum(lessons[key].title in titles for key in lessons if key.startswith("wild")))
    assert taught == [0, 3, 0]


@pytest.mark.access("see.fit")
def test_the_largest_text_still_shows_what_each_answer_to_a_dilemma_brings(sit):
    couch = sit(text_scale=200).open_match("life", "Ann,cpu", choices=WILD)
    couch.play_until(lambda: couch.asked and couch.top.prompt.stage == "dilemma")
    shown = " ".join(texts_drawn(couch))
    assert all(offer.detail and offer.detail in shown for offer in couch.top.prompt.offers)
    assert faults(couch.app) == []
