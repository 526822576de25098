"""The stages of the party rounds, at normal pace."""

import pytest

from scenes.match.overlays.telling import Telling


def asked(sit, game):
    couch = sit(instant=False, pad=False).open_match(game, "Ann,Bo", seed=2)
    couch.play_until(lambda: couch.asked)
    return couch


def answer(couch, *directions):
    for direction in directions:
        couch.wait(0.7)
        couch.tap(direction)


def first_spin(sit, game, *directions):
    """The slice on which the wheel has come to rest, and the event that it stands for."""
    couch = asked(sit, game)
    answer(couch, *directions)
    couch.play_until(lambda: isinstance(couch.top, Telling) and couch.top.report.chance)
    couch.app.draw()
    assert couch.top.report.said not in couch.heard
    assert couch.top.heading().piece is None
    couch.play_until(lambda: couch.top.revealed)
    couch.app.draw()
    top = couch.top
    return top.stage.slices(top.stage_state)[top.report.chance[0] - 1], top.report


@pytest.mark.rule("party.lottery.spin", "party.guess.spin")
@pytest.mark.parametrize("game", ["party.lottery", "party.guess"])
def test_the_slice_that_comes_up_bears_the_winners_badge(sit, game):
    slice_, report = first_spin(sit, game, "up", "down")
    assert (slice_.label, slice_.mark) == (str(report.chance[0]), *report.data["winners"])


@pytest.mark.rule("party.babyometer.spin")
def test_the_babyometer_stops_on_the_babies_that_are_told(sit):
    slice_, report = first_spin(sit, "party.babyometer", "up", "down")
    assert slice_.label == str(report.data["babies"])


@pytest.mark.rule("party.hospital.caught")
def test_the_doctor_is_on_just_the_slices_that_lose(sit):
    slice_, report = first_spin(sit, "party.hospital", "left", "right")
    assert (slice_.mark == "💵") == (report.rule == "party.hospital.stay")


@pytest.mark.rule("party.lottery.reveal", "party.hospital.reveal")
@pytest.mark.parametrize(("game", "cards"), [("party.lottery", [2, 3]), ("party.hospital", ["🛏️", "🏠"])])
def test_desks_show_only_who_is_ready_until_all_cards_turn_together(sit, monkeypatch, game, cards):
    drawn = []
    monkeypatch.setattr(
        "scenes.boards.party.stages.draw_contestants",
        lambda canvas, floor, players, poses, with_cards: drawn.append(poses),
    )

    def desks():
        couch.app.draw()
        return [(pose.card, pose.turned) for pose in drawn[-1]]

    couch = asked(sit, game)
    answer(couch, "left")
    assert desks() == [("", 0), (None, 1)]
    answer(couch, "right")
    couch.play_until(lambda: isinstance(couch.top, Telling))
    assert desks() == [(card, 0) for card in cards]
    couch.play_until(lambda: couch.top.revealed)
    assert desks() == [(card, 1) for card in cards]


@pytest.mark.rule("party.hospital.home")
def test_each_player_hears_their_own_claim(sit):
    couch = sit(pad=False).open_match("party.hospital", "Ann,Bo", seed=2)
    couch.play_until(lambda: couch.asked)
    claims = couch.match.state.claims[:]
    couch.press("left")
    heard = [line.rpartition("Keep ")[2] for line in couch.heard if "Keep " in line]
    assert heard == [f"{claim:,} dollars." for claim in claims] and len(set(claims)) == 2


@pytest.mark.rule("party.guess.reveal")
def test_those_who_let_the_game_pick_do_not_always_bump(sit):
    couch = sit(pad=False).open_match("party.guess", "Ann,Bo", seed=2)
    couch.play_to_results()
    assert any(guest.cash for guest in couch.match.state.players)
