"""Rat Race in the window, played with a virtual pad."""

import msgspec
import pytest

from game import catalog
from game.core.reports import Report
from scenes.boards.ratrace.layout import CityLayout
from scenes.match.overlays.telling import Telling
from tests.game.ratrace.race import Race
from tests.pixels import art_of
from tests.proofreader import CRAMPED, ROOMY, faults, faults_in
from tests.ratrace_couch import carry_on
from tests.table import Table, index_of


def test_a_pad_plays_through_a_purchase_a_loan_a_sale_a_haggle_an_escape_and_a_win(sit):
    race = Race()
    state, content = race.state, race.content
    state.chance.script += [1, 1, 6, 1]
    state.big_deals.pile.append(index_of(content.deals, "the-banks-mistake"))
    state.small_deals.pile.append(index_of(content.deals, "haunted-house"))
    state.market.pile.append(index_of(content.market, "a-pension-fund-calls"))
    couch = carry_on(sit(), race)

    couch.choose("bank", "borrow", "done", "roll", "big", "borrow-buy")
    assert (race.ann.bank_loan, race.ann.passive) == (37_000, 4400)
    couch.choose("roll", "small", "offer", "done", "counter", "done", "accept")
    assert (race.bo.cash, race.ann.passive) == (5200, 4640)
    race.ann.space = 2
    couch.choose("roll")
    couch.choose("sell:0")
    assert race.ann.cash > 200_000
    couch.play_to_results()

    told = {line.rule for line in couch.log if isinstance(line, Report)}
    assert {"ratrace.deal.pass-on", "ratrace.market.sell", "ratrace.escape", "ratrace.winner"} <= told
    assert state.ending in ("dream", "income")


def test_a_deal_takes_three_presses_and_its_card_is_heard_once(sit):
    race = Race()
    race.state.chance.script.append(1)
    race.state.small_deals.pile.append(index_of(race.content.deals, "haunted-house"))
    couch = carry_on(sit(instant=False), race)
    for ask in ("turn", "deal", "asset"):
        couch.wait(3)
        assert couch.top.prompt.decision.ask == ask
        couch.press()
    assert race.ann.passive == 240
    assert sum("does the dishes" in line for line in couch.heard) == 1


@pytest.mark.parametrize(("mark", "shares"), [("The most I can afford", 5100), ("Half my cash", 2600)])
def test_a_shortcut_sets_an_amount_in_a_few_presses(sit, mark, shares):
    race = Race()
    race.hold(0, "zippy", 100, 500)
    race.deal("wheels-come-off")
    couch = carry_on(sit(), race)
    couch.choose("buy-shares")
    couch.press(*["left"] * (2 if mark == "Half my cash" else 1))
    assert couch.top.focused.label == mark
    couch.press("a", "a")
    assert race.ann.shares["zippy"].count == shares


@pytest.mark.access("see.fit")
def test_a_statement_with_thirty_assets_reads_at_double_size_and_marks_what_moved(sit):
    race = Race()
    race.own(0, *[card.id for card in race.content.assets.values()][:30])
    race.deal("haunted-house")
    couch = carry_on(sit(text_scale=200), race)
    couch.choose("buy")
    couch.press("x")
    couch.press("left")
    marked = set()
    for _ in range(6):
        couch.choose("part")
        marked |= {item.label for item in couch.top.listed if item.marked}
    assert {"Haunted house", "Cash flow", "Total income"} <= marked
    assert "Taxes" not in marked
    couch.choose(*["part"] * 4)
    while couch.top.focused.label != "Total liabilities":
        couch.press("down")
        assert couch.top.focus.index % 12 or faults(couch.app) == []


def haggle(race):
    race.deal("house-with-a-moving-van")
    race.answer("offer", 9000)


def sell_up(race):
    race.own(0, "homework-app", "muddy-field")
    race.owe(0, 90_000)
    race.land_on("paycheck")


def venture(race):
    race.free(0)
    race.visit("lost-silver-mine")


def bank(race):
    race.owe(0, 3000)
    race.begin_turn()
    race.answer("bank")


@pytest.mark.parametrize("scene", [haggle, sell_up, venture, bank, lambda race: race.land_on("opportunity")])
def test_each_stage_is_readable(sit, scene):
    race = Race(6)
    scene(race)
    assert faults_in(carry_on(sit(), race).app, [CRAMPED, ROOMY]) == []


@pytest.mark.access("see.motion")
@pytest.mark.parametrize("still", [False, True])
def test_the_escape_builds_up_and_pays_off_and_keeps_still_if_asked(sit, still):
    race = Race()
    race.own(0, "maple-court")
    race.begin_turn()
    couch = carry_on(sit(instant=False, reduced_motion=still), race)
    couch.press()
    couch.play_until(lambda: isinstance(couch.top, Telling) and couch.top.stage_state.progress > 0)
    build_up = art_of(couch)
    assert "is free" not in couch.heard[-1]
    couch.play_until(lambda: couch.top.revealed)
    assert couch.heard[-1].startswith("Ann is free!")
    couch.wait(3)
    sunrise = art_of(couch)
    couch.wait(0.3)
    assert sunrise != build_up
    assert (art_of(couch) == sunrise) == still


def test_the_escape_does_not_drop_to_the_board_between_its_question_and_its_build_up(sit):
    race = Race()
    race.own(0, "maple-court")
    race.begin_turn()
    couch = carry_on(sit(instant=False), race)
    couch.press()
    assert not couch.top.revealed
    while not couch.top.revealed:
        assert couch.table.view.dimming.depth == 1
        couch.wait()


def test_a_car_is_followed_all_the_way_to_a_rivals_dream(sit):
    race = Race()
    race.free(0)
    payday = next(space for space, place in enumerate(race.sitting.board) if place.label == "Cash Flow Day")
    dream = next(
        space for space in range(payday + 1, payday + 6) if race.sitting.board[space].kind == "dream"
    )
    race.bo.dream, race.ann.space = dream, payday - 1
    race.state.chance.script += [1, dream - payday]
    race.begin_turn()
    couch = carry_on(sit(instant=False), race)
    couch.press()
    couch.play_until(lambda: couch.top.report.line == "dearer")
    assert not couch.top.revealed
    assert couch.table.playback.active == 0 and couch.top.heading().text.startswith("Ann rolls")


@pytest.mark.parametrize(("ring", "fast"), [(8, 12), (24, 48), (48, 48)])
def test_a_packs_rings_of_any_length_leave_room_between_the_spaces(ring, fast):
    edition = catalog.edition("ratrace")
    content = msgspec.structs.replace(
        edition.content, ring=(edition.content.ring * 2)[:ring], fast_track=edition.content.fast_track[:fast]
    )
    board = Table("ratrace", edition=msgspec.structs.replace(edition, content=content)).sitting.board
    spots = CityLayout(board).spots
    assert len(spots) == ring + fast + 2
    assert min(one.distance_to(other) for index, one in enumerate(spots) for other in spots[:index]) > 130
