"""A player: what they earn, own and owe, and where they stand."""

from msgspec import Struct, field

from game.ratrace.components import Bank, Debt


class Holding(Struct, frozen=True):
    """An asset that is owned. The Market can move its cash flow away from the card's."""

    card: int
    cash_flow: int


class Stake(Struct, frozen=True):
    """Shares in one company, and what they cost in all."""

    count: int = 0
    paid: int = 0


class Earner(Struct):
    profession: int = 0
    cash: int = 0
    salary: int = 0
    # Running totals, which the statement's lines must add up to.
    passive: int = 0
    expenses: int = 0
    bank_loan: int = 0
    children: int = 0
    assets: list[Holding] = field(default_factory=list)
    shares: dict[str, Stake] = field(default_factory=dict)
    debts: dict[str, Debt] = field(default_factory=dict)
    space: int = 0
    charity_turns: int = 0
    missed_turns: int = 0
    bankrupt: bool = False
    out: bool = False
    unclaimed: int = 0
    # Total income and expenses as they were last audited.
    audited: tuple[int, int] = (0, 0)
    # And what they owned besides cash, and owed. A save of release 0.1.0 has none.
    audited_sheet: tuple[int, int] | None = None
    # The questions that audits have put to them, and how many they got wrong.
    answers: int = 0
    slips: int = 0
    # In a lesson: the cards that they have had from each deck, and the round and count of their last roll.
    drawn: dict[str, int] = field(default_factory=dict)
    rolled: tuple[int, int] = (0, 0)
    # The space of their dream, and what it would cost them now.
    dream: int = 0
    dream_price: int = 0
    dreams_bought: list[int] = field(default_factory=list)
    fast_income: int = 0
    entry_income: int = 0
    # The most dice that they may choose on the Fast Track, once they have given to its charity.
    fast_dice: int = 0

    @property
    def income(self) -> int:
        return self.salary + self.passive

    @property
    def cash_flow(self) -> int:
        return self.salary + self.passive - self.expenses

    @property
    def in_race(self) -> bool:
        return not (self.out or self.entry_income)

    @property
    def can_escape(self) -> bool:
        return self.passive > self.expenses

    @property
    def income_added(self) -> int:
        return self.fast_income - self.entry_income

    def credit(self, bank: Bank) -> int:
        """How much more they may borrow by choice."""
        return 0 if self.bankrupt else max(0, bank.limit - self.bank_loan) // bank.step * bank.step

    def means(self, bank: Bank) -> int:
        return self.cash + self.credit(bank)

    def repayable(self, bank: Bank) -> int:
        return min(self.bank_loan, self.cash // bank.step * bank.step)

    def gain_asset(self, holding: Holding) -> None:
        self.assets.append(holding)
        self.passive += holding.cash_flow

    def lose_asset(self, index: int) -> Holding:
        holding = self.assets.pop(index)
        self.passive -= holding.cash_flow
        return holding

    def set_stake(self, share: str, stake: Stake, dividend: int) -> None:
        self.passive += (stake.count - self.shares.pop(share, Stake()).count) * dividend
        if stake.count:
            self.shares[share] = stake

    def set_debt(self, kind: str, owed: int, payment: int) -> None:
        self.expenses += payment - (self.debts[kind].payment if kind in self.debts else 0)
        if owed or payment:
            self.debts[kind] = Debt(owed=owed, payment=payment)
        else:
            del self.debts[kind]
