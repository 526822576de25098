"""Rules of thumb about money. They pick each decision's default, and the computer builds on them."""

from game.core.chance import DIE
from game.core.decisions import Seat
from game.ratrace.cards import Business, Buyer, Dream, FastSpace, Quote, Venture
from game.ratrace.components import Content
from game.ratrace.earner import Earner, Holding
from game.ratrace.state import RatRace

# What spare cash earns in a month once it finds a fair deal, and the least worth taking.
FAIR_RETURN = 0.055
POOR_RETURN = 0.03
# Market cards that each player draws between two pay checks, discounted for the wait.
MARKETS_A_MONTH = 0.2
# The cash flow that a loan must leave, as a share of expenses: each lay-off can force a loan of all of them.
CUSHION = 0.5
BIG_DEAL_CASH = 9000
# With this much idle, more cash is no use, and only passive income counts.
PLENTY = 60_000


def resale_income(state: RatRace, card: int) -> float:
    """What the hope of a buyer is worth in a month."""
    return state.content.resale_gains[card] * MARKETS_A_MONTH * min(len(state.players), 2)


def card_worth(state: RatRace, card: int) -> int:
    """A fair price for the right to buy: a few months of what the asset earns."""
    return 2 * state.content.assets[card].cash_flow


def headroom(player: Earner) -> float:
    """How much more they can pay each month and still ride out bad luck."""
    return player.cash_flow - CUSHION * player.expenses


def is_good_buy(state: RatRace, seat: Seat, card: int, fee: int = 0) -> bool:
    player, bank, asset = state.players[seat], state.content.bank, state.content.assets[card]
    outlay = asset.down + fee
    earns = asset.cash_flow + resale_income(state, card)
    if asset.cash_flow < 0 or (earns < outlay * POOR_RETURN and player.cash < outlay + PLENTY):
        return False
    interest = bank.payment_on(bank.loan_for(outlay - player.cash))
    if outlay * bank.payment <= asset.cash_flow * bank.step:
        return True
    if not interest:
        return headroom(player) + asset.cash_flow > 0 or not player.bank_loan
    return interest <= earns and interest - asset.cash_flow <= headroom(player)


def is_good_sale(state: RatRace, seat: Seat, holding: Holding, buyer: Buyer) -> bool:
    player, asset = state.players[seat], state.content.assets[holding.card]
    offer = buyer.offer_for(asset)
    proceeds = offer - asset.mortgage
    if holding.cash_flow <= 0:
        return offer >= asset.cost
    if player.bank_loan and headroom(player) < 0:
        return proceeds * state.content.bank.payment > holding.cash_flow * state.content.bank.step
    if player.can_escape or player.cash > PLENTY:
        return False
    return offer > asset.cost and proceeds * FAIR_RETURN > holding.cash_flow * 1.5


def is_cheap(content: Content, quote: Quote) -> bool:
    share = content.share[quote.share]
    return not share.dividend and 3 * quote.price <= share.high


def is_time_to_sell(state: RatRace, seat: Seat, quote: Quote) -> bool:
    share, stake = state.content.share[quote.share], state.players[seat].shares[quote.share]
    profitable = quote.price * stake.count > stake.paid
    if state.players[seat].bank_loan and headroom(state.players[seat]) < 0:
        return quote.price * stake.count >= stake.paid
    return not share.dividend and profitable and 2 * quote.price >= share.high


def prefers_big(state: RatRace, seat: Seat) -> bool:
    return state.players[seat].cash >= BIG_DEAL_CASH


def is_worth_paying(player: Earner, card: FastSpace) -> bool:
    if isinstance(card, Dream):
        return player.space == player.dream
    if isinstance(card, Venture):
        return bool(card.cash_flow) or card.cash * card.ways > DIE * card.stake
    return isinstance(card, Business) or player.cash >= 3 * getattr(card, "price", 0)
