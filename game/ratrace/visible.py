"""What the scenes can see of Rat Race."""

from msgspec import Struct

from game.core.decisions import Seat
from game.core.visible import Data

PARTS = ("income", "expenses", "assets", "liabilities")
# The key of each line of the statement that lies in a part, and the key of the line that it is tied to.
LINES = {
    "income": {"salary": "", "rent": "asset", "dividend": "shares"},
    "expenses": {
        "taxes": "",
        "other_expenses": "",
        "children": "",
        "payment": "debt",
        "interest": "bank_loan",
    },
    "assets": {"savings": "", "asset": "rent", "shares": "dividend"},
    "liabilities": {"debt": "payment", "bank_loan": "interest", "mortgage": ""},
}


class RatRaceFigures(Struct, frozen=True):
    cash: int
    salary: int
    passive: int
    expenses: int
    bank_loan: int
    children: int
    fast_income: int


class RatRaceLooks(Struct, frozen=True):
    space: int
    # An icon; empty for none.
    job: str
    # Its space; 0 until one is chosen.
    dream: int
    # The icon of each.
    assets: list[str]
    # How far they have come, and their goal.
    gauge: list[int]
    escaped: bool
    # The turns still to be missed.
    resting: int
    out: bool


class RatRaceTable(Struct, frozen=True):
    # By the number of a Fast Track space, which JSON writes as text.
    owners: dict[str, Seat]


class DealData(Data, frozen=True):
    # A share's price, and the range that it trades in.
    quoted: int | None = None
    low: int | None = None
    high: int | None = None
    # The return, in percent.
    yearly: int | None = None


class BankOfferData(Data, frozen=True):
    """What an option would add to the expenses, take off them, and take off the passive income."""

    loan_payment: int | None = None
    saved: int | None = None
    flow: int | None = None


class VentureData(Data, frozen=True):
    # How many faces of the die win, counted down from six.
    ways: int = 0
