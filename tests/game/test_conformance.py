"""What every game must do, whatever its rules."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path
from types import NoneType
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from art.emoji import is_shipped
from game import catalog
from game.bots.players import at_random, by_strategy, decide
from game.core.chance import Chance
from game.core.decisions import Answer, Refused
from game.core.decks import Deck, deal_again
from game.core.match import Match, Snapshot
from game.core.reports import Report
from game.core.sentences import Sentences
from game.core.setup import choosing
from game.core.state import State
from game.core.steps import step_types
from game.core.teller import Teller
from game.core.visible import SeatOfferData, WinData
from game.life.state import Life
from game.midlife.state import Midlife
from game.records.log import Choice, End, LogLine, Start
from game.records.sitting import Sitting
from scenes.match.worlds import stage_types, world_type
from scenes.stage.reading import DataReader
from tests.table import setup_for


class Wild(str):
    """A board game's id, to be played under Wild rules."""


pytestmark = pytest.mark.parametrize(
    "game", [*catalog.EVERY_GAME, *(pytest.param(Wild(id), id=f"wild {id}") for id in catalog.GAMES)]
)

MOST_DECISIONS = 30_000


def setup_of(game, seed, rounds):
    """Goes through every seat count, and every value of every table option and seat choice."""
    edition = catalog.edition(game)
    counts = range(edition.game.fewest, edition.game.most + 1)
    picked = {
        key: list(each.values)[seed // 2 % len(each.values)] for key, each in edition.words.choices.items()
    }
    mine = {key: value for key, value in picked.items() if edition.words.choices[key].each_seat}
    table = {key: value for key, value in picked.items() if key not in mine}
    table |= choosing("wild" if isinstance(game, Wild) else "classic")
    setup = setup_for(counts[seed % len(counts)], rounds=rounds, choices=table)
    players = tuple(replace(player, choices=mine) for player in setup.players)
    return replace(setup, players=players)


def start(game, seed, rounds=None):
    return Match.start(catalog.edition(game), setup_of(game, seed, rounds), seed)


def randomly(match, chance):
    return at_random(match.decision, chance)


def by_default(match, chance):
    return match.decision.default_answer()


def decisions(match, player, seed=0, answer=None):
    """Plays to the end, pausing at each decision."""
    chance = Chance.seeded(seed, 99)
    for _ in range(MOST_DECISIONS):
        if match.decision is None:
            return
        yield match.decision
        (answer or match.answer)(match.decision.seat, player(match, chance))
    pytest.fail(f"The match stalled at {match.stack}")


def finish(match, player, seed=0):
    for _ in decisions(match, player, seed):
        pass
    return match


def frozen(match):
    return msgspec.json.encode(match.snapshot())


@lru_cache(None, typed=True)
def worded(game, seed):
    """One match with everything put into words: its log, and its prompts and sheets."""
    sensible = seed % 2
    sitting = Sitting.new(catalog.edition(game), setup_of(game, seed, 50 if sensible else 25), seed)
    log, prompts, rows, untold = [], [], [], []
    sitting.listeners.append(log.append)
    sitting.begin()
    match = sitting.match
    for decision in decisions(match, by_strategy if sensible else randomly, seed, sitting.answer):
        prompts.append(sitting.teller.prompt())
        untold += match.state.recorder.told.towards(match.state.tableau())[0]
        if match.answered % 10 == 0:
            rows += sitting.teller.sheet(decision.seat)
            assert set(match.state.reach(decision.seat).values()) <= set(range(len(sitting.board)))
    return log, prompts, rows, untold


@pytest.mark.pitfall("a deck runs out, or a finished player blocks the turn order")
def test_random_matches_end_under_a_round_limit(game):
    for seed in range(120):
        rounds = (1, 7, 40)[seed % 7 % 3]
        state = finish(start(game, seed, rounds), randomly, seed).state
        assert state.round <= rounds
        assert set(state.winners) <= set(state.seats)
        assert state.ending in catalog.edition(game).words.endings


def test_defaults_alone_end_a_match(game):
    for seed in range(24):
        match = start(game, seed)
        for decision in decisions(match, by_default):
            assert not decision.option(decision.default_answer().option).free
            assert len({option.id for option in decision.options}) == len(decision.options)
        assert match.state.ending != "time"


def test_computer_players_end_a_match(game):
    for seed in range(6):
        assert finish(start(game, seed), by_strategy, seed).state.ending != "time"


@pytest.mark.parametrize("seed", range(6))
def test_figures_equal_the_sum_of_their_changes(game, seed):
    log, prompts, _, untold = worded(game, seed)
    first, *lines, last = (msgspec.json.decode(msgspec.json.encode(line), type=LogLine) for line in log)
    assert isinstance(first, Start)
    assert isinstance(last, End)
    tableau = first.tableau()
    for line in lines:
        if isinstance(line, Report):
            tableau.apply(line.changes, line.shows)
    assert (tuple(tableau.figures), tableau.table_figures) == (last.figures, last.table)
    assert untold == []
    assert [first, *lines, last] == log
    assert sum(isinstance(line, Choice) for line in lines) == len(prompts)


@pytest.mark.parametrize("seed", range(6))
def test_only_a_wild_match_holds_anything_of_wild_rules(game, seed):
    log = worded(game, seed)[0]
    assert bool(re.search(rb'"wild\.|"tricks"|"steered"', msgspec.json.encode(log))) == isinstance(game, Wild)


@pytest.mark.parametrize("seed", range(6))
def test_all_that_happens_has_words_and_a_picture(game, seed):
    log, prompts, rows, _ = worded(game, seed)
    reports = [line for line in log if isinstance(line, Report)]
    offers = [offer for prompt in prompts for offer in prompt.offers]
    for worded_thing in (*reports, *prompts, *offers, *rows, *log[0].board):
        assert worded_thing.said
        assert not re.search(r"[${}\[\]]", worded_thing.said), worded_thing.said
        assert not worded_thing.icon or is_shipped(worded_thing.icon), worded_thing
    for worded_thing in (*reports, *prompts):
        assert worded_thing.text
        assert worded_thing.why
    for worded_thing in (*reports, *offers, *log[0].board):
        assert worded_thing.icon, worded_thing
    assert all(bool(offer.reason) == bool(offer.option.blocked) for offer in offers)


def family_of(game):
    """The games that share this one's world."""
    return catalog.PARTY_ROUNDS if game in catalog.PARTY_ROUNDS else (game,)


def test_every_stage_that_the_words_name_has_a_scene_and_the_other_way_round(game):
    world, named = world_type(game), set()
    for words in (catalog.edition(each).words for each in family_of(game)):
        named |= {entry.stage for entry in (*words.events.values(), *words.asks.values())}
    assert named - {""} - set(stage_types(world)) == set()
    # The match itself opens these.
    assert set(world.stages) - named - {"sheet", "whole-sheet", "card"} == set()


def read_by_scenes(game, seed):
    """Each reader of the scenes, with a report, prompt, offer or space that it would be given."""
    log, prompts, _, _ = worded(game, seed)
    world = world_type(game)
    stages = stage_types(world)
    yield from ((world.space_data, space) for space in log[0].board)
    for told in (*(line for line in log if isinstance(line, Report)), *prompts):
        # Anything may be shown on a card.
        stage = stages[told.stage or "card"]
        yield stage.data, told
        if isinstance(told, Report):
            yield DataReader(WinData), told
        else:
            readers = (stage.offer_data, DataReader(SeatOfferData))
            yield from ((reader, offer) for reader in readers for offer in told.offers)


def test_the_data_of_every_event_question_and_space_fits_the_record_that_reads_it(game):
    supplied = defaultdict(set)
    # Some events are rare, so more matches are played while a field is missing.
    for seed in range(48):
        for reader, source in read_by_scenes(game, seed):
            if reader:
                reader(source)
                assert needed_by(reader.record) - set(source.data) == set(), source
                supplied[reader.record] |= set(source.data)
        missing = {
            f"{record.__name__}.{name}"
            for record, names in supplied.items()
            for name in set(record.__annotations__) - names
            if not record.__module__.startswith("game.core")
        }
        if seed >= 5 and not missing:
            return
    pytest.fail(f"Nothing gives these fields: {missing}")


@cache
def needed_by(record):
    return {each.name for each in msgspec.structs.fields(record) if NoneType not in get_args(each.type)}


def test_every_rule_has_its_page_and_a_test(game):
    edition = catalog.edition(game)
    words, sentences = edition.words, Sentences(edition.words.phrases, [])
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.rglob("test_*.py"))
    proven = set(re.findall(r'"([^"]+)"', "".join(re.findall(r"mark\.rule\(([^)]*)\)", tests))))
    assert set(words.rules) - proven == set()
    pages = [*(rule.book + rule.ruling for rule in words.rules.values()), *words.glossary.values()]
    for page in pages + [lesson.text for lesson in words.lessons.values()]:
        assert sentences.shown(page, {"content": edition.content})
    assert {lesson.before for lesson in words.lessons.values()} <= {"start", *words.rules, *words.asks}


@pytest.mark.pitfall("continuing loses the turn, an open card or the future")
@pytest.mark.parametrize("seed", range(4))
def test_a_save_at_any_decision_resumes_to_the_same_end(game, seed):
    straight, resumed = start(game, seed, 20), start(game, seed, 20)

    def answer_both(seat, answer):
        nonlocal resumed
        resumed = Match.restore(resumed.edition, msgspec.json.decode(frozen(resumed), type=Snapshot))
        assert (resumed.decisions, resumed.stack) == (straight.decisions, straight.stack)
        straight.answer(seat, answer)
        resumed.answer(seat, answer)

    for _ in decisions(straight, randomly, seed, answer_both):
        pass
    assert frozen(resumed) == frozen(straight)


def test_recording_changes_nothing(game):
    recorded = start(game, 3, 20)
    recorded.record()
    assert frozen(finish(recorded, randomly)) == frozen(finish(start(game, 3, 20), randomly))


def face_down(state, seat):
    """The piles whose cards `seat` cannot tell apart, in groups. It is written apart from `deal_unseen`."""
    groups = [[value.pile] for value in msgspec.structs.astuple(state) if isinstance(value, Deck)]
    if isinstance(state, Life):
        held = {
            kind: [pile, *(each.tokens[kind] for each in state.players)] for kind, pile in state.piles.items()
        }
        groups += [held["life"] + state.podium, held["extreme"], state.land]
    if isinstance(state, Midlife):
        groups += [[state.zaps.pile, *(state.players[each].hand for each in state.seats if each != seat)]]
    return groups


def with_other_secrets(match, seat, chance):
    other = match.copy()
    other.seed, other.state.chance = match.seed + 1, Chance(chance.below(1 << 64))
    for piles in face_down(other.state, seat):
        deal_again(piles, chance)
    return other


@pytest.mark.pitfall("pointing at a card shows what a player should not know")
@pytest.mark.parametrize("seed", range(4))
def test_views_leak_nothing(game, seed):
    match, chance = start(game, seed, 20), Chance(seed)
    for decision in decisions(match, randomly, seed):
        if match.answered % 3 and not decision.private:
            continue
        prompt, tableau = Teller(match).prompt(), match.state.tableau()
        for seat in (None, decision.seat, (decision.seat + 1) % len(match.state.players)):
            seen = frozen(match.view(seat))
            assert frozen(with_other_secrets(match, seat, chance).view(seat)) == seen, (
                "A secret is in the view"
            )
            other = match.sample(seat, chance)
            if decision.private and seat != decision.seat:
                assert other.state.tableau().figures == tableau.figures
                continue
            assert frozen(other.view(seat)) == seen
            assert other.state.tableau() == tableau
            other.advance()
            assert other.decisions == match.decisions, "The options or the advice depend on a secret"
            assert Teller(other).prompt() == prompt


def test_the_leak_test_fails_when_secrets_are_not_dealt_again(game, monkeypatch):
    state = start(game, 0).state
    if not face_down(state, None):
        # A minigame's secrets are its seats' own, and its own tests hide them.
        has_none = type(state).deal_unseen is State.deal_unseen
        assert has_none or game in catalog.MINIGAMES, "List this game's secrets in face_down"
        return
    monkeypatch.setattr(type(state), "deal_unseen", lambda state, seat, chance: None)
    for seed in range(4):
        with pytest.raises(AssertionError, match="A secret is in the view"):
            test_views_leak_nothing(game, seed)


def test_a_view_holds_nothing_of_the_seed(game):
    """Matches that have looked the same so far give the same view, however their secrets fell."""
    views = {}
    for seed in range(30):
        match = Match.deal(catalog.edition(game), setup_for(max(2, catalog.find(game).fewest), first=0), seed)
        seen = msgspec.json.encode(match.state.tableau())
        assert views.setdefault(seen, frozen(match.view(None))) == frozen(match.view(None))
    assert len(views) < 30


@pytest.mark.pitfall("a stray answer, or another player's, is taken")
def test_a_wrong_seat_or_answer_changes_nothing(game):
    match = start(game, 1, 15)
    for decision in decisions(match, randomly):
        before = frozen(match)
        wrong = [
            (seat, decision.default_answer())
            for seat in range(7)
            if seat in match.ready or seat not in match.asked
        ]
        wrong += [(decision.seat, Answer("no such thing"))]
        for option in decision.options:
            amounts = [option.amount.least - 1, option.amount.most + 1] if option.amount else [1]
            wrong += [(decision.seat, Answer(option.id, amount)) for amount in amounts]
            if option.blocked or option.letters:
                wrong.append((decision.seat, Answer(option.id)))
        for seat, answer in wrong:
            with pytest.raises(Refused) as refused:
                match.answer(seat, answer)
            assert match.answered % 20 or Teller(match).refusal(refused.value)
        assert frozen(match) == before


def test_its_cover_is_that_of_its_words(game):
    words = catalog.edition(game).words
    assert catalog.cover(str(game)) == (words.name, words.icon)


def test_advice_is_worked_out_only_when_it_is_read(game, monkeypatch):
    match, advised = start(game, 1, 15), []
    for kind in step_types(match.edition.game.package).values():
        monkeypatch.setattr(kind, "advise", lambda step, state, decision: advised.append(step) or "")
    assert (match.copy().decision, len(advised)) == (match.question, 1)
    while question := match.question:
        assert not question.default, "A default belongs in `advise`"
        match.answer(question.seat, decide(match, "cpu:random"))
    assert len(advised) == 1


def test_other_rules_can_wrap_the_order_of_play(game):
    """Each part is asked for once, also where a turn starts over, and in a match that was saved."""
    edition, calls = catalog.edition(game), []

    def wrapped(part):
        def steps(state, *more):
            calls.append((part, state.round, *more))
            return getattr(edition.game.order, part)(state, *more)

        return steps

    order = replace(edition.game.order, **{part: wrapped(part) for part in ("opening", "turn", "closing")})
    other = replace(edition, game=replace(edition.game, order=order))
    saved = Match.start(other, setup_of(game, 2, 12), 2).snapshot()
    match = finish(Match.restore(other, saved).copy(), randomly)
    assert frozen(match) == frozen(finish(start(game, 2, 12), randomly))
    assert (calls[0][0], calls[-1][0]) == (
        "opening",
        "turn" if match.state.ending == "meltdown" else "closing",
    )
    assert len(set(calls)) == len(calls) > match.state.round + 1
