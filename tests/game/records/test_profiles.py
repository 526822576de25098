"""Profiles, their statistics and their achievements."""

import shutil

import pytest

from art.emoji import is_shipped
from game import catalog
from game.bots.players import decide
from game.core.setup import Player, choosing
from game.ratrace.bank import VisitBank
from game.records.achievements import achievements_of, statistics_of
from game.records.settings import Needs
from game.records.statistics import career_rows, fortunes, match_rows, measure, measures_of
from tests.evenings import begun, continued, play
from tests.game.ratrace.race import Race
from tests.table import Table


def test_a_profile_is_made_changed_renamed_and_deleted(store, launch):
    ann = store.profiles.create("Ann", "🦊", 3)
    ann.needs = Needs(speech=True)
    store.profiles.save(ann)
    store.profiles.rename(ann.id, " Annie\n\tMay ")
    later = launch()
    assert later.profiles.list() == [ann]
    assert (ann.name, ann.player().piece, ann.player().profile) == ("Annie May", 3, ann.id)
    later.profiles.delete(ann.id)
    assert launch().profiles.list() == []


def test_a_name_never_becomes_a_path(store, launch, tmp_path):
    profile = store.profiles.create("../../x")
    assert launch().profiles.get(profile.id).name == "../../x"
    assert {path.name for path in tmp_path.rglob("*.json")} == {f"{profile.id}.json"}


@pytest.mark.pitfall("renaming, or two players with one name, mixes up statistics")
def test_a_match_is_credited_by_id_and_never_by_name(store, launch):
    one, other, absent = (store.profiles.create("Sam") for _ in range(3))
    sitting = begun(store, players=[one.player(), other.player()], rounds=4)
    store.profiles.rename(one.id, "Samantha")
    winners = play(sitting).match.state.winners
    profiles = launch().profiles
    assert [profiles.get(each.id).statistics["startup"].won for each in (one, other)] == [
        0 in winners,
        1 in winners,
    ]
    assert profiles.get(absent.id).statistics == {}


def test_quickplay_writes_to_no_profile(store):
    store.profiles.create("Ann")
    store.close()
    before = {path: path.read_bytes() for path in (store.folder / "profiles").iterdir()}
    sitting = play(begun(store, players=[Player("Ann"), Player("Bo")]))
    store.close()
    assert {path: path.read_bytes() for path in (store.folder / "profiles").iterdir()} == before
    assert store.earned(sitting) == []


def test_a_match_counts_once_however_often_it_is_continued(store, launch, tmp_path):
    ann = store.profiles.create("Ann")
    play(begun(store, players=[ann.player()], rounds=5), 3)
    store.close()
    shutil.copytree(store.folder / "saves", tmp_path / "copy")
    for _ in range(2):
        later = launch()
        shutil.copytree(tmp_path / "copy", store.folder / "saves", dirs_exist_ok=True)
        play(continued(later))
    assert launch().profiles.get(ann.id).statistics["startup"].played == 1


def test_two_copies_both_add_to_one_profile(launch):
    ann = launch().profiles.create("Ann")
    one, other = launch(), launch()
    one.profiles.rename(ann.id, "Annie")
    other.profiles.get(ann.id).logo = "🐙"
    other.profiles.save(other.profiles.get(ann.id))
    for store in (one, other):
        play(begun(store, players=[ann.player()], rounds=1))
    both = launch().profiles.get(ann.id)
    assert (both.name, both.logo, both.statistics["startup"].played) == ("Annie", "🐙", 2)


def test_eight_slump_cards_earn_an_achievement_the_first_time_only(store):
    def slumping():
        sitting = begun(store, players=[ann.player()])
        board, state = sitting.match.edition.content.board, sitting.match.state
        while sitting.match.decision:
            ahead = board[state.looks(0)["space"] + 1 :][:6]
            state.chance.script[:] = [n for n, square in enumerate(ahead, 1) if square.kind == "slump"][:1]
            play(sitting, 1)
        assert measures_of(sitting)[0]["times.startup.slump"] >= 8
        return [(seat, each.id) for seat, each in store.earned(sitting)]

    ann = store.profiles.create("Ann")
    first = slumping()
    assert (0, "startup.slumps") in first
    assert (0, "startup.leader") not in first
    assert (0, "startup.slumps") not in slumping()


@pytest.mark.parametrize("game", catalog.GAMES)
def test_statistics_agree_with_the_match(store, game):
    ann = store.profiles.create("Ann")
    sitting = play(begun(store, game, [ann.player(), Player("Bo")], rounds=10))
    state, words = sitting.match.state, sitting.teller.words
    for seat, measures in enumerate(measures_of(sitting)):
        start, cash = sitting.opening.players[seat].figures["cash"], state.figures(seat)["cash"]
        gained, paid = (
            sum(figure for name, figure in measures.items() if name.startswith(f"{way}.{game}"))
            for way in ("gained", "paid")
        )
        assert start + gained - paid == measures["final.cash"] == cash
        assert (measures["place"], measures["rounds"]) == (state.ranks()[seat], state.round)
        assert fortunes(sitting.opening, sitting.history)[seat][-1] == state.fortune(seat)
    rows = match_rows(game, words, measures_of(sitting)[0])
    record = career_rows(game, words, ann.statistics[game])
    assert [row.value for row in record[2:]] == [row.value for row in rows]
    assert all("$" not in row.said for row in rows)


def test_there_are_thirty_achievements_and_each_asks_for_something_that_can_be_measured():
    ids = [each.id for game in catalog.GAMES for each in achievements_of(game)]
    assert len(set(ids)) == len(ids) >= 30
    for game in catalog.GAMES:
        words, sitting = catalog.edition(game).words, play(begun(None, game, rounds=3))
        real = {*measures_of(sitting)[0], "played", "biggest_gain", "biggest_bill"}
        wild = Table(game, 3, rounds=12, choices=choosing("wild")).sitting
        while wild.match.decision:
            wild.answer(wild.match.decision.seat, decide(wild.match, "cpu:normal"))
        real |= {name for each in measures_of(wild) for name in each}
        real |= {f"ending.{ending}" for ending in words.endings}
        real |= {
            f"{way}.{key}" for way in ("times", "gained", "paid") for key in (*words.events, *words.rules)
        }
        for each in achievements_of(game):
            assert {name.removeprefix("total.") for name in (*each.least, *each.most)} <= real, each.id
            assert not each.is_met({})
        assert {each.measure for each in statistics_of(game, is_wild=True)} <= real
        assert all(is_shipped(each.icon) for each in (*achievements_of(game), *statistics_of(game)))


def test_a_damaged_profile_is_set_aside_and_the_others_open(store, launch):
    ann, bo = store.profiles.create("Ann"), store.profiles.create("Bo")
    store.close()
    path = store.folder / "profiles" / f"{ann.id}.json"
    path.write_text('{"name": "An')
    later = launch()
    assert later.profiles.list() == [bo]
    assert "cut short" in later.notices()[0]
    assert path.with_name(f"{path.name}.damaged-1").read_text() == '{"name": "An'


def test_a_loan_is_no_gain_and_a_repayment_no_bill():
    race = Race()
    race.begin_turn(0, VisitBank(0))
    told = race.answer("borrow", 9000)
    race.begin_turn(0, VisitBank(0))
    told += race.answer("repay", 8000)
    race.splurge("cracked-phone")
    ann = measure(race.sitting.opening, [*told, *race.reports], race.sitting.end_line())[0]
    assert (ann.get("biggest_gain", 0), ann["biggest_bill"]) == (0, 300)
