"""Dilemmas, the guesses at them, and each game's own 24."""

import pytest

from art.emoji import is_shipped
from game import catalog
from game.bots.players import decide
from game.core.setup import choosing
from game.records.finale.outcome import Finale
from game.records.finale.stories import story
from game.records.packs import check_pack, load_pack, new_pack
from game.records.statistics import match_rows, measures_of
from game.wild.components import Dilemma, Way
from game.wild.dilemmas import FaceDilemma
from tests.game.wild.wild_table import cash, wild_table
from tests.table import Table


def facing(seats=3, lead=(), limit=None, **right):
    """Ann must choose between two stakes now, on the left, and this."""
    ways = (Way(label="Go", icon="🎲", text="It happens.", **each) for each in ({"now": 2}, right))
    dilemma = Dilemma(id="it", icon="🎲", title="It", text="Well?", left=next(ways), right=next(ways))
    table = wild_table(
        seats=seats, content={"dilemmas": (dilemma,)}, rounds=limit, most_breaks=1, break_every=(99,) * 6
    )
    for player, more in zip(table.players, lead, strict=False):
        player.cash += more
    table.begin_turn(0, FaceDilemma(0, 0))
    return table


def go_right(table, *rolls):
    """Nobody guesses it."""
    for seat in table.match.asked[1:]:
        table.answer("way:left", seat=seat)
    table.answer("way:right", rolls=rolls)


@pytest.mark.rule("wild.dilemma")
def test_about_one_turn_in_eight_ends_in_a_dilemma_and_none_comes_twice_in_a_match():
    turns = met = 0
    for seed in range(12):
        table = Table("startup", 4, seed, choices=choosing("wild"))
        while table.decision:
            table.sitting.answer(table.decision.seat, table.decision.default_answer())
        history = table.sitting.history
        ids = [
            report.data["dilemma"] for report in history if (report.rule, report.line) == ("wild.dilemma", "")
        ]
        assert len(set(ids)) == len(ids)
        met += len(ids)
        turns += sum(report.rule == "startup.move" or report.line == "held" for report in history)
    assert 7 < turns / met < 9.5


@pytest.mark.rule("wild.guess")
def test_everyone_guesses_in_secret_and_a_right_guess_earns_half_a_stake():
    table = facing(now=1)
    assert (table.match.asked, table.decision.sealed) == ((0, 1, 2), True)
    table.answer("way:left", seat=0)
    table.answer("way:left", seat=2)
    assert (table.match.picks(1), table.reports) == ({}, [])
    table.answer("way:right", seat=1)
    assert cash(table) == [70_000, 50_000, 55_000]


@pytest.mark.rule("wild.guess")
def test_with_one_seat_there_are_no_guesses():
    table = facing(1, now=1)
    assert not table.decision.together
    table.answer()
    assert table.rules == ["wild.dilemma"]


@pytest.mark.rule("wild.dilemma")
@pytest.mark.parametrize(("roll", "left", "told"), [(5, 110_000, "It happens."), (4, 20_000, "It does not.")])
def test_a_gamble_wins_on_the_top_faces_of_the_die(roll, left, told):
    table = facing(now=6, odds=2, loses=3, lost="It does not.")
    assert table.prompt.offers[1].detail == "2 in 6 for +$60,000, or else -$30,000."
    go_right(table, roll)
    assert (table.players[0].cash, told in table.reports[0].card) == (left, True)


@pytest.mark.rule("wild.dilemma")
@pytest.mark.parametrize(("rounds", "comes"), [(4, True), (3, False)])
def test_money_that_is_put_off_comes_in_its_round_unless_the_match_ends_first(rounds, comes):
    table = facing(limit=rounds, later=7, rounds=3)
    assert decide(table.match, "cpu:hard").option == ("way:right" if comes else "way:left")
    go_right(table)
    while table.decision:
        table.answer()
    due = [(report.round, report.change_in(0, "cash")) for report in table.reports if report.line == "due"]
    assert due == [(4, 70_000)] * comes


@pytest.mark.rule("wild.dilemma")
@pytest.mark.parametrize(
    ("right", "after"),
    [({"ahead_pay": 3}, [80_000, 20_001, 49_999]), ({"now": 4, "behind_gain": 6}, [90_000, 50_001, 109_999])],
)
def test_an_answer_can_take_from_those_ahead_or_help_those_behind(right, after):
    table = facing(lead=(0, 1, -1), **right)
    go_right(table)
    assert cash(table) == after


@pytest.mark.rule("wild.dilemma", "wild.trick")
def test_an_answer_can_bring_a_trick():
    table = facing(trick=True)
    go_right(table)
    assert len(table.state.wild.hands[0]) == 1


@pytest.mark.rule("wild.dilemma")
@pytest.mark.parametrize("level", ["cpu:normal", "cpu:hard"])
def test_a_fair_gamble_is_for_whoever_trails(level):
    gamble = {"now": 8, "odds": 3, "loses": 4, "lost": "No."}
    answers = [decide(facing(2, lead, **gamble).match, level).option for lead in ((400_000, 0), (0, 400_000))]
    assert answers == ["way:left", "way:right"]


def test_every_game_has_24_dilemmas_of_its_own_with_pictures():
    decks = [catalog.edition(game).content for game in catalog.GAMES]
    assert [len(content.dilemmas) for content in decks] == [24] * 4
    cards = [each for content in decks for dilemma in content.dilemmas for each in (dilemma, *dilemma.ways)]
    cards += [trick for content in decks for trick in content.tricks.values()]
    assert len({card.text for card in cards}) == len(cards)
    assert [card for card in cards if len(card.text) > 140 or not is_shipped(card.icon)] == []


def test_a_pack_can_change_the_dilemmas_and_the_tricks(tmp_path):
    new_pack("life", tmp_path / "mine")
    wild, dilemmas = tmp_path / "mine" / "wild.toml", tmp_path / "mine" / "dilemmas.toml"
    wild.write_text(wild.read_text("utf-8").replace('"Nudge"', '"Shove"'), "utf-8")
    way = '{ label = "Go", icon = "🎲", text = "Gone.", now = 1.5 }'
    mine = f'[[dilemmas]]\nid = "a"\nicon = "🎲"\ntitle = "A"\ntext = "Well?"\nleft = {way}\nright = {way}\n'
    dilemmas.write_text(mine, "utf-8")
    content = load_pack(tmp_path / "mine").content
    assert (content.tricks["nudge"].name, [each.id for each in content.dilemmas]) == ("Shove", ["a"])
    for mistake, told in (
        ("odds = 3", "both `odds` and `lost`"),
        ("later = 3", "`rounds`"),
        ("nwo = 1", "now"),
    ):
        dilemmas.write_text(mine.replace("now = 1.5", mistake, 1), "utf-8")
        (fault,) = check_pack(tmp_path / "mine")
        assert "dilemmas.toml, line 6" in fault and told in fault
    dilemmas.write_text("", "utf-8")
    wild.write_text(wild.read_text("utf-8").replace("nudge =", "nuge ="), "utf-8")
    assert "wild.toml" in check_pack(tmp_path / "mine")[0]


def test_statistics_and_stories_count_what_happened_under_wild_rules():
    table = Table("startup", 3, 4, choices=choosing("wild"))
    while table.decision:
        table.sitting.answer(table.decision.seat, decide(table.match, "cpu:normal"))
    history, everyone = table.sitting.history, measures_of(table.sitting)
    gained = sum(report.line == "gained" for report in history)
    assert sum(each.get("wild.tricks", 0) for each in everyone) == 3 + gained - sum(
        map(len, table.state.wild.hands)
    )
    rows = {row.id: row.value for row in match_rows("startup", table.sitting.teller.words, everyone[0])}
    assert rows["wild.guessed"] == str(sum(0 in report.data.get("right", ()) for report in history)) != "0"
    assert sum(each.get("wild.minigames_won", 0) for each in everyone) >= 4
    finale = Finale(table.sitting)
    assert {"🎲", "⚖️", "🤺"} & {row.icon for seat in range(3) for row in story(finale, seat)}
