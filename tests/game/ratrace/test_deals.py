"""Deals, shares and the Market."""

import pytest

from game.ratrace.earner import Stake
from tests.game.ratrace.race import EXPENSES, Race


@pytest.mark.rule("ratrace.deal")
def test_a_deal_comes_from_the_chosen_deck_and_lapses_when_passed():
    race = Race()
    race.deal("family-house")
    assert race.state.big_deals.used
    assert not race.state.small_deals.used
    race.answer("pass")
    assert (race.ann.assets, race.asked, race.options) == ([], (1, "turn"), ["roll", "bank"])


@pytest.mark.rule("ratrace.deal.buy")
@pytest.mark.parametrize(
    ("card", "cash", "passive"), [("haunted-house", 2000, 240), ("flat-with-a-view", 0, -100)]
)
def test_buying_pays_the_down_payment_and_adds_the_cash_flow(card, cash, passive):
    race = Race()
    race.deal(card)
    race.answer("buy")
    assert (race.ann.cash, race.ann.passive, race.ann.expenses) == (cash, passive, EXPENSES)


@pytest.mark.rule("ratrace.deal.buy")
def test_borrow_and_buy_is_one_choice_that_shows_before_and_after():
    race = Race(cash=4500)
    race.deal("family-house")
    assert ("Yearly return", "82%; a loan costs 120%") in [(row.label, row.value) for row in race.prompt.rows]
    assert [row.value for row in race.offer("borrow-buy").rows] == [
        "$4,500 becomes $500",
        "$1,210 becomes $1,390",
        "$3,000 at $300 a month",
    ]
    race.answer("borrow-buy")
    assert race.rules[-2:] == ["ratrace.loan.take", "ratrace.deal.buy"]
    assert (race.ann.cash, race.ann.cash_flow, race.ann.bank_loan) == (500, 1390, 3000)


def test_a_deal_out_of_reach_is_refused_with_the_reason():
    race = Race()
    race.owe(0, 999_000)
    race.deal("family-house")
    assert race.refusal("buy") == "You need $7,000. Even with a loan, you can raise only $6,000."
    assert race.offer("buy").rows == ()


@pytest.mark.rule("ratrace.shares.buy")
def test_shares_out_of_reach_promise_no_cash_from_a_loan_that_is_not_taken():
    race = Race(cash=95)
    race.deal("dull-but-dependable")
    assert race.offer("buy-shares").rows == ()
    assert race.offer("borrow-shares").rows[0].value == "$95 becomes $95"


@pytest.mark.rule("ratrace.deal.buy")
def test_a_card_shows_how_many_homes_a_buyer_would_pay_for():
    race = Race()
    race.deal("rainbow-row")
    assert ("Homes", "4") in [(row.label, row.value) for row in race.prompt.rows]


@pytest.mark.rule("ratrace.deal.pass-on")
def test_a_card_goes_round_in_seat_order_and_the_buyer_buys_at_once():
    race = Race(3)
    race.deal("haunted-house")
    race.answer("offer", 3000)
    assert race.prompt.rows[-1].value == "48%; a loan costs 120%"
    race.answer("counter", 500)
    assert race.asked == (0, "counter")
    race.answer("decline")
    assert race.asked == (2, "haggle")
    race.answer("counter", 2500)
    race.answer("accept")
    assert (race.ann.cash, race.ann.assets, race.bo.cash) == (7500, [], 5000)
    assert (race.cy.cash, race.cy.bank_loan, race.cy.passive) == (500, 1000, 240)


@pytest.mark.rule("ratrace.deal.pass-on")
def test_an_unsold_card_returns_and_cannot_be_offered_again():
    race = Race()
    race.deal("haunted-house")
    race.answer("offer", 500)
    race.answer("decline")
    assert (race.asked, race.options) == ((0, "asset"), ["buy", "pass", "bank"])


@pytest.mark.rule("ratrace.deal.pass-on")
def test_only_some_cards_can_be_sold_and_only_within_the_rat_race():
    race = Race()
    race.deal("hats-for-cats")
    assert "offer" not in race.options
    race.free(1)
    race.deal("haunted-house")
    assert "offer" not in race.options


@pytest.mark.pitfall("an offer is accepted after the cash behind it is gone")
def test_a_buyer_can_bid_only_what_leaves_the_down_payment():
    race = Race(cash=3450)
    race.bo.bankrupt = True
    race.deal("haunted-house")
    race.answer("offer", 1000)
    assert race.options == ["counter", "decline"]
    assert race.refusal("counter", 500) == "Choose from 100 to 400, in steps of 100."
    race.answer("counter", 400)
    race.answer("accept")
    assert (race.ann.cash, race.bo.cash, race.bo.bank_loan) == (3850, 50, 0)


@pytest.mark.rule("ratrace.deal.cost")
@pytest.mark.parametrize(
    ("owned", "cash"), [(["haunted-house", "family-house"], 3500), (["hats-for-cats"], 5000)]
)
def test_a_repair_charges_only_the_drawer_and_only_an_owner(owned, cash):
    race = Race()
    race.own(0, *owned)
    race.own(1, "haunted-house")
    race.deal("the-roof-takes-off")
    assert (race.ann.cash, race.bo.cash) == (cash, 5000)


@pytest.mark.rule("ratrace.shares.buy")
def test_only_the_drawer_buys_at_an_ordinary_quote():
    race = Race()
    race.deal("a-wet-summer")
    assert dict(race.decision.option("buy-shares").amount.marks)["afford"] == 1000
    assert race.refusal("buy-shares", 1001) == "Choose from 1 to 1,000."
    race.answer("borrow-shares", 1100)
    assert (race.ann.shares["zippy"], race.ann.cash, race.ann.bank_loan) == (Stake(1100, 5500), 500, 1000)
    assert race.asked == (1, "turn")


@pytest.mark.rule("ratrace.shares.buy")
def test_everyone_may_buy_where_the_card_says_so_and_dividends_are_passive_income():
    race = Race()
    race.deal("dull-but-dependable")
    race.answer("pass")
    race.answer("buy-shares", 3)
    assert (race.bo.cash, race.bo.passive) == (2000, 60)


@pytest.mark.rule("ratrace.shares.sell")
def test_only_holders_are_asked_to_sell():
    race = Race(3)
    race.hold(2, "zippy", 100, 500)
    race.deal("scooter-fever")
    race.answer("pass")
    assert (race.asked, race.options) == ((2, "quote"), ["sell-shares", "pass"])
    race.answer("sell-shares", 40)
    assert (race.cy.cash, race.cy.shares["zippy"]) == (6600, Stake(60, 300))


@pytest.mark.rule("ratrace.shares.split")
@pytest.mark.pitfall("a reverse split leaves fractions of shares, or changes what they cost")
@pytest.mark.parametrize(("card", "counts"), [("zippy-splits", (202, 2)), ("zippy-folds-up", (51, 1))])
def test_a_split_keeps_counts_whole_and_the_cost_as_it_was(card, counts):
    race = Race()
    race.hold(0, "zippy", 101, 505)
    race.hold(1, "zippy", 1, 30)
    race.deal(card)
    assert (race.ann.shares["zippy"], race.bo.shares["zippy"]) == (
        Stake(counts[0], 505),
        Stake(counts[1], 30),
    )


@pytest.mark.rule("ratrace.shares.split")
def test_a_split_of_shares_that_nobody_holds_says_so():
    race = Race()
    race.deal("zippy-folds-up")
    assert race.reports[-1].outcome == "Zippy Scooters swaps 2 old shares for 1 new. Nobody owns any."


@pytest.mark.rule("ratrace.market")
def test_an_economic_event_touches_everyone_it_names():
    race = Race(3)
    race.own(1, "haunted-house", "flat-in-a-hurry")
    race.own(2, "hats-for-cats")
    race.market("rents-rise")
    assert [player.passive for player in race.players] == [0, 240 + 130 + 200, 180]
    race.market("new-safety-rules")
    assert [player.cash for player in race.players] == [5000, 4600, 5000]


@pytest.mark.rule("ratrace.market.sell")
def test_owners_sell_at_once_for_the_price_less_the_mortgage():
    race = Race(3)
    race.own(0, "haunted-house")
    race.own(1, "haunted-house", "flat-in-a-hurry", "family-house")
    race.own(2, "flat-in-a-hurry")
    race.market("twins-on-the-way", seat=1)
    assert (race.asked, race.options) == ((1, "sale"), ["sell:0", "sell:2", "keep", "bank"])
    assert race.match.asked == (1, 0)
    race.answer("bank")
    race.answer("sell:0")
    assert (race.ann.assets, race.asked) == ([], (1, "bank"))
    race.answer("leave")
    race.answer("sell:0")
    race.answer("sell:1")
    assert (race.bo.cash, race.bo.passive) == (5000 + 30_000 + 16_000, 130)
    assert race.decision.ask != "sale"


@pytest.mark.rule("ratrace.market.sell")
def test_owners_with_more_to_sell_are_asked_again_together():
    race = Race(3)
    for seat in range(3):
        race.own(seat, "haunted-house", "family-house")
    race.market("twins-on-the-way", seat=1)
    for seat, option in ((2, "sell:0"), (1, "keep"), (0, "sell:1")):
        race.answer(option, seat=seat)
    assert [report.player for report in race.told("ratrace.market.sell")] == [0, 1, 2]
    assert (race.match.asked, [len(each.assets) for each in race.players]) == ((2, 0), [1, 2, 1])


@pytest.mark.rule("ratrace.market.sell")
def test_a_price_below_the_mortgage_leaves_a_bill():
    race = Race()
    race.own(0, "flat-with-a-view")
    race.market("a-cheeky-offer")
    race.answer("sell:0")
    assert (race.ann.cash, race.ann.bank_loan, race.ann.assets) == (0, 14_000, [])


@pytest.mark.parametrize(
    ("asset", "buyer", "proceeds"),
    [
        ("rainbow-row", "a-station-is-coming", 160_000 - 82_000),
        ("pinball-arcade", "a-tycoon-goes-shopping", 50_000 + 16_000),
        ("share-of-a-pizza-chain", "the-firm-goes-public", 60_000),
    ],
)
def test_each_way_of_naming_a_price(asset, buyer, proceeds):
    race = Race(cash=0)
    race.own(0, asset)
    race.market(buyer)
    race.answer("sell:0")
    assert race.ann.cash == proceeds
