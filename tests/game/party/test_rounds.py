"""Examples from the rule books of the four party rounds."""

from itertools import product

import pytest

from game import catalog
from game.bots.players import decide
from game.core.decisions import Answer
from game.core.match import Match
from game.core.short_words import ShortTeller
from tests.game.rivalry import plays_better
from tests.table import Table, setup_for

every_round = pytest.mark.parametrize("game", catalog.PARTY_ROUNDS)


def cash(table):
    return [guest.cash for guest in table.players]


def heat(table, *picks, spin=None):
    """Returns what the reveal told."""
    table.state.chance.script += [spin] if spin else []
    for pick in picks:
        told = table.answer(pick)
    assert not table.state.chance.script
    return [report.text for report in told]


def guesses(table, *picks, spin=None):
    table.state.offered = dict.fromkeys((1, 3, 7, 10), 1)
    table.match.advance()
    return heat(table, *(f"number:{pick}" for pick in picks), spin=spin)


def ward(*claims):
    table = Table("party.hospital", len(claims))
    table.state.claims[:] = claims
    return table


@pytest.mark.rule(
    "party.lottery.setup", "party.babyometer.setup", "party.guess.setup", "party.hospital.setup"
)
@every_round
def test_a_round_explains_itself_and_nobody_starts_with_cash(game):
    table = Table(game, 3)
    assert table.reports[0].card
    assert cash(table) == [0, 0, 0]


@pytest.mark.rule("party.lottery.pick", "party.babyometer.pick", "party.guess.pick", "party.hospital.reveal")
@every_round
@pytest.mark.parametrize("seats", [2, 6])
def test_every_seat_chooses_in_secret_in_every_heat(game, seats):
    table, heats = Table(game, seats), 0
    while decisions := table.match.decisions:
        heats += 1
        assert [(each.seat, each.sealed, len(each.legal) > 1) for each in decisions] == [
            (seat, True, True) for seat in range(seats)
        ]
        *early, last = [table.answer(decide(table.match, "cpu:random").option) for _ in decisions]
        assert not any(early)
        assert (last[0].rule, len(last[0].data["picks"])) == (f"{game}.reveal", seats)
    assert heats == len(table.state.prizes) >= 4


@pytest.mark.rule("party.lottery.reveal", "party.lottery.spin")
@pytest.mark.parametrize(
    ("grabs", "tickets", "verdict"),
    [
        ((4, 2, 1), [0, 0, 0, 0, 1, 1, 2], "Nobody tells!"),
        ((2, 2, 2), [0, 0, 1, 1, 2, 2], "Nobody tells!"),
        ((4, 3, 2), [1, 1, 1, 2, 2], "Bo tells on Ann!"),
        ((2, 1, 2), [1], "Bo tells on Ann and Cy!"),
        ((1, 1, 2), [0, 1], "No tickets for greedy Cy!"),
    ],
)
def test_one_ticket_fewer_tells_on_the_greediest(grabs, tickets, verdict):
    for number, holder in enumerate(tickets, 1):
        table = Table("party.lottery", 3)
        reveal, _ = heat(table, *(f"grab:{count}" for count in grabs), spin=number)
        assert reveal.endswith(verdict)
        assert table.state.table_looks()["tickets"] == tickets
        assert cash(table) == [40_000 * (seat == holder) for seat in range(3)]


@pytest.mark.rule("party.babyometer.reveal", "party.babyometer.spin")
@pytest.mark.parametrize(("spin", "after"), [(2, [15_000, 15_000, 0]), (10, [0, 0, 120_000]), (1, [0, 0, 0])])
def test_a_rare_bet_pays_more_and_like_bets_share(spin, after):
    table = Table("party.babyometer", 3)
    reveal, _ = heat(table, "babies-1", "babies-1", "babies-3", spin=spin)
    assert (reveal, cash(table)) == ("One baby: Ann and Bo. Triplets: Cy.", after)


@pytest.mark.rule("party.babyometer.spin")
def test_a_prize_that_nobody_bet_on_is_added_to_the_next():
    table = Table("party.babyometer")
    heat(table, "babies-1", "babies-2", spin=10)
    assert table.prompt.offers[1].detail == "4 in 10 for $165,000"
    heat(table, "babies-1", "babies-2", spin=2)
    assert (cash(table), table.state.pot) == ([45_000 + 120_000, 0], 0)


@pytest.mark.rule("party.guess.spin")
@pytest.mark.parametrize(("spin", "after"), [(1, [40_000, 0]), (5, [20_000, 20_000]), (7, [0, 80_000])])
def test_the_nearest_guess_wins_and_an_exact_one_wins_double(spin, after):
    table = Table("party.guess")
    guesses(table, 3, 7, spin=spin)
    assert cash(table) == after


@pytest.mark.rule("party.guess.reveal")
@pytest.mark.parametrize(
    ("picks", "after"),
    [
        ((3, 3, 10), [0, 0, 40_000]),
        ((3, 3, 1, 1, 10), [0, 0, 0, 0, 40_000]),
        ((3, 3, 3, 1, 1, 10), [0, 0, 0, 20_000, 20_000, 0]),
    ],
)
def test_the_biggest_crowd_bumps_heads(picks, after):
    table = Table("party.guess", len(picks))
    guesses(table, *picks, spin=3)
    assert cash(table) == after


@pytest.mark.rule("party.guess.reveal")
def test_when_everyone_bumps_there_is_no_spin_and_the_prize_rolls_over():
    table = Table("party.guess")
    assert guesses(table, 7, 7) == ["7: Ann and Bo. \nEveryone bumps! The prize rolls over."]
    guesses(table, 3, 7, spin=2)
    assert cash(table) == [40_000 + 50_000, 0]


@pytest.mark.rule("party.lottery.winner", "party.babyometer.winner", "party.guess.winner")
@pytest.mark.parametrize(
    ("game", "play", "picks", "spin"),
    [
        ("party.lottery", heat, ("grab:1", "grab:3"), 2),
        ("party.babyometer", heat, ("babies-1", "babies-3"), 10),
        ("party.guess", guesses, (1, 7), 10),
    ],
)
def test_the_most_cash_after_the_last_spin_wins(game, play, picks, spin):
    table = Table(game)
    for _ in range(4):
        play(table, *picks, spin=spin)
    assert (table.state.winners, table.state.ending) == ([1], "played")


@pytest.mark.rule("party.hospital.stay", "party.hospital.home", "party.hospital.back")
def test_those_who_stay_share_the_payout_and_whoever_goes_home_is_paid_and_comes_back():
    table = ward(10_000, 20_000, 90_000)
    heat(table, "stay", "stay", "home", spin=3)
    *stayed, new = table.state.claims
    assert (stayed, cash(table)) == ([40_000, 50_000], [0, 0, 90_000])
    assert 10_000 <= new <= 30_000


@pytest.mark.rule("party.hospital.caught", "party.hospital.back")
def test_each_night_is_riskier_and_the_doctor_takes_claims_but_no_cash():
    table = ward(10_000, 20_000)
    heat(table, "stay", "home", spin=3)
    table.state.claims[1] = 20_000
    told = heat(table, "stay", "stay", spin=3)
    assert told[1] == "The doctor catches Ann and Bo dancing! Bang goes $70,000."
    assert (cash(table), table.match.asked) == ([0, 20_000], (0, 1))
    assert max(table.state.claims) <= 30_000


@pytest.mark.rule("party.hospital.home", "party.hospital.winner")
@pytest.mark.parametrize(("rounds", "payouts"), [(None, 190_000), (1, 20_000)])
def test_claims_are_paid_after_the_last_night_or_when_the_rounds_run_out(rounds, payouts):
    table = Table("party.hospital", rounds=rounds)
    table.state.claims[:] = 10_000, 20_000
    while table.decision:
        heat(table, "stay", "stay", spin=10)
    assert (cash(table), table.state.winners) == ([10_000 + payouts, 20_000 + payouts], [1])


@every_round
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_swapping_seats_swaps_their_chances(game, seats):
    state = Match.start(catalog.edition(game), setup_for(seats), 1).state
    if game == "party.hospital":
        state.claims[:] = [20_000] * seats

    def chances(picks):
        return [sorted(gains.get(seat, 0) for gains in state.outcomes(picks)) for seat in range(seats)]

    for first, *rest in product([option.value for option in state.options()], repeat=seats):
        moved, *others = chances([first, *rest])
        assert chances([*rest, first]) == [*others, moved]


@every_round
def test_a_thoughtful_computer_beats_a_random_one(game):
    assert plays_better(game, "cpu:normal", "cpu:random", 120)


@every_round
@pytest.mark.parametrize("kind", ["cpu:easy", "cpu:normal", "cpu:hard"])
def test_a_computer_knows_no_sealed_pick(game, kind):
    for seed in range(3):
        match, answers = Match.start(catalog.edition(game), setup_for(2), seed), set()
        for option in match.decision.options:
            twin = match.copy()
            twin.answer(0, Answer(option.id))
            answers.add(decide(twin, kind))
        assert len(answers) == 1


@pytest.mark.access("know.young")
@every_round
def test_a_young_player_has_words_of_their_own(game):
    table = Table(game)
    short, full = ShortTeller(table.match).prompt(), table.prompt
    assert short.said not in ("", full.said)
    assert all(young.detail != offer.detail for young, offer in zip(short.offers, full.offers, strict=True))


@pytest.mark.rule("party.babyometer.spin")
def test_a_round_of_the_first_release_goes_on_in_turn_and_pays_exact_shares():
    table = Table("party.babyometer")
    table.state.at_once, table.state.heats_played = False, 1
    table.begin_turn()
    heat(table, "bet:1", "bet:1", "spin", spin=2)
    assert (cash(table), table.match.asked) == ([22_500, 22_500], (1,))
