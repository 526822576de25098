"""What an asset or a space is worth to one player, as the hard computer reckons it."""

from math import inf

from game.core.chance import DIE, odds_of_totals
from game.core.decisions import Seat
from game.ratrace.cards import Business, Buyer, FastSpace, Gift, Loss, Payday, Venture
from game.ratrace.components import Content
from game.ratrace.earner import Earner, Holding
from game.ratrace.forecast import bills, on_the_fast_track
from game.ratrace.state import RatRace

# The months of cash flow that an asset is worth to a buyer, and to an owner. Ease adds more.
BUYING_MONTHS = 14.5
KEEPING_MONTHS = 17.5
EASY_MONTHS = 20
# The Market cards that are counted on, by a buyer and by an owner.
BUYING_MARKETS = 3
KEEPING_MARKETS = 1.2
# What a dollar that is borrowed costs, and one that is repaid saves, besides itself.
BORROWED = 0.4
REPAID = 0.8
# The cash flow that a loan must leave, as a share of the bills.
CUSHION = 0.2


def ease(content: Content, player: Earner) -> float:
    """0 with no cash, and 1 with enough to buy an escape. At ease, only passive income counts."""
    gap = max(1, bills(content, player) - player.passive)
    return min(1.5, max(0, player.cash - player.bank_loan) / (12 * gap))


def _worth(content: Content, player: Earner, flow: int, months: float, resale: float) -> float:
    at_ease = ease(content, player)
    return flow * (months + EASY_MONTHS * at_ease) + resale * max(0, 1 - 0.7 * at_ease)


def gain_by_buying(state: RatRace, seat: Seat, card: int, fee: int = 0) -> float:
    player, content = state.players[seat], state.content
    asset, bank = content.assets[card], content.bank
    outlay = asset.down + fee
    loan = bank.loan_for(outlay - player.cash)
    flow = asset.cash_flow - bank.payment_on(loan)
    if not player.can_escape and player.passive + flow > player.expenses:
        return inf
    # Each rival in the race draws Market cards too.
    resale = content.resale_gains[card] * (1 + min(3, len(state.racers(seat)))) / 3
    owed = min(outlay, loan + player.bank_loan)
    is_drain = asset.cash_flow < bank.payment_on(loan or owed)
    if owed and is_drain and player.cash_flow + flow < CUSHION * bills(content, player) - 0.15 * resale:
        return -inf
    worth = _worth(content, player, asset.cash_flow, BUYING_MONTHS, resale * BUYING_MARKETS)
    return worth - outlay - BORROWED * owed


def gain_by_selling(content: Content, player: Earner, holding: Holding, buyer: Buyer) -> float:
    asset = content.assets[holding.card]
    proceeds, resale = buyer.offer_for(asset) - asset.mortgage, content.resale_gains[holding.card]
    kept = _worth(content, player, holding.cash_flow, KEEPING_MONTHS, resale * KEEPING_MARKETS)
    return proceeds + REPAID * min(proceeds, player.bank_loan) - kept


def turns_after_paying(content: Content, player: Earner, card: FastSpace, cash: int) -> float:
    """The turns left to a player on the Fast Track who holds this cash and pays for this space."""
    if isinstance(card, Business) and cash >= card.price:
        return on_the_fast_track(content, player, cash - card.price, card.cash_flow)
    if isinstance(card, Gift) and cash >= card.price:
        return on_the_fast_track(content, player, cash - card.price, dice=card.dice)
    if isinstance(card, Venture) and cash >= card.stake:
        odds, cash = card.ways / DIE, cash - card.stake
        won = on_the_fast_track(content, player, cash + card.cash, card.cash_flow)
        return odds * won + (1 - odds) * on_the_fast_track(content, player, cash)
    return inf


def turns_by_dice(state: RatRace, player: Earner) -> dict[int, float]:
    """The turns left on average after a move with each count of dice that the player may choose."""
    content, cash, turns = state.content, player.cash, []
    for space in content.track.walk(player.space, DIE * player.fast_dice):
        card = content.fast[space]
        cash += player.fast_income if isinstance(card, Payday) else 0
        kept = cash - cash * card.percent // 100 if isinstance(card, Loss) else cash
        paying = inf if space in state.owners else turns_after_paying(content, player, card, kept)
        wins = space == player.dream and cash >= player.dream_price
        turns.append(0 if wins else min(paying, on_the_fast_track(content, player, kept)))
    return {
        dice: sum(odds * turns[total - 1] for total, odds in odds_of_totals(dice).items())
        for dice in range(1, player.fast_dice + 1)
    }
