"""Puts one decision to a person, and asks again until it has an answer."""

from game.bots.coach import hint
from game.core.decisions import Amount, Answer, Option, Refused
from game.core.reports import Offer
from game.records.sitting import Sitting
from language import in_a_row, tr, tr_later, trn
from language.letters import letter_count
from scenes.terminal.book import book_commands
from scenes.terminal.console import Console, Lines
from scenes.terminal.keywords import folded, keyword, keywords, number_in
from scenes.terminal.lines import labelled, numbered, offer_line, prompt_lines, report_line, said_as
from scenes.terminal.review import Review, why_event
from scenes.terminal.typed_commands import Command, Commands

HOW_TO_ANSWER = tr_later("Type an option's number, or press Enter for the default.")


class Undone(Exception):
    """The last answer was taken back, so this decision is no longer the one to ask."""


class Question:
    def __init__(self, sitting: Sitting, console: Console, recent: Lines) -> None:
        """`recent` is what has been told since the last answer, for Repeat."""
        self.sitting, self.console, self.teller = sitting, console, sitting.teller
        self.review, self._recent = Review(sitting), recent
        self.prompt = self.teller.prompt()
        self.decision = self.prompt.decision
        self.name = self.review.names[self.decision.seat]
        self.question = prompt_lines(self.prompt, self.name)
        why = tr(
            "the rule behind the last event and this question. "
            "Also: {why} 2, {why} {event} 14, {why} {status}.",
            **keywords(),
        )
        self.commands = Commands(
            in_a_row(tr(HOW_TO_ANSWER), tr("An amount can follow the number, as in: 2 500.")),
            [
                Command("options", "o", tr("the question and its options."), lambda _: self.question),
                Command("repeat", "r", tr("all since the last answer."), self._repeat),
                Command("why", "w", why, self._why),
                Command("hint", "", tr("what the coach would choose."), self._hint),
                Command("undo", "u", tr("take back the last answer, if it revealed nothing."), self._undo),
                *self.review.commands(),
                *book_commands(sitting.match.edition, sitting.match.setup.is_wild),
            ],
        )

    def wait_for_privacy(self) -> None:
        """Waits until the owner of a private decision asks to see it."""
        self.console.write(
            tr(
                "Private for {name}. Everyone else, look away. {name}, use headphones if you listen.",
                name=self.name,
            ),
            numbered(1, tr("Show my options (default).")),
        )
        while (typed := self.console.read()) not in ("", "1"):
            if keyword(typed) in ("q", "quit"):
                self.commands.run(typed)
            self.console.write(tr("{name}, press Enter when no one else can see or hear.", name=self.name))

    def answer(self) -> Answer:
        last_card = next((report for report in reversed(self.sitting.history) if report.card), None)
        # After a break, the card may have been shown days ago.
        told = last_card if last_card and report_line(last_card) in self._recent else None
        self.console.write(*self._picks_so_far(), *prompt_lines(self.prompt, self.name, told))
        people = sum(player.is_human for player in self.sitting.match.setup.players)
        if not (self.decision.sealed and people > 1):
            return self._read_answer()
        self.console.write(tr("Your answer is secret, so what you type is not shown."))
        with self.console.secretly():
            return self._read_answer()

    def _picks_so_far(self) -> Lines:
        """Those of an open choice, as a player who is asked later cannot see them made."""
        match, picks = self.sitting.match, []
        for seat, answer in match.picks().items():
            question = match.question_for(seat)
            if len(question.options) > 1:
                offer = self.teller.offer(question.option(answer.option), answer.amount, seat)
                picks.append(labelled(self.review.names[seat], offer.label))
        return [in_a_row(tr("Chosen so far."), *picks)] if picks else []

    def _read_answer(self) -> Answer:
        while True:
            try:
                if answer := self._understand(self.console.read()):
                    return self.decision.accept(self.decision.seat, answer)
            except Refused as refused:
                self.console.write(in_a_row(self.teller.refusal(refused), tr("Choose an option.")))

    def _understand(self, typed: str) -> Answer | None:
        first, _, rest = typed.partition(" ")
        if not typed and not self.prompt.opens_on:
            self.console.write(tr("Think first, then type an option's number."))
            return None
        if not typed:
            option = self.decision.option(self.prompt.opens_on)
            default = Answer(option.id, option.amount.first if option.amount else 0)
            return self._text_for(option, "") if option.letters else default
        if offer := self._numbered(first):
            return self._complete(offer.option, rest.strip())
        if (lines := self.commands.run(typed)) is not None:
            self.console.write(*lines)
            return None
        named = [offer for offer in self.prompt.offers if folded(offer.label) == folded(typed)]
        if len(named) == 1:
            return self._complete(named[0].option, "")
        self.console.write(self.commands.correction(typed, self._expected()))
        return None

    def _expected(self) -> str:
        count = len(self.prompt.offers)
        if count > 2:
            return tr("Type a number from 1 to {last}, or press Enter for the default.", last=count)
        return tr("Type {numbers:either}, or press Enter for the default.", numbers=["1", "2"][:count])

    def _numbered(self, typed: str) -> Offer | None:
        number, offers = number_in(typed), self.prompt.offers
        return offers[number - 1] if number and 1 <= number <= len(offers) else None

    def _complete(self, option: Option, rest: str) -> Answer | None:
        if option.blocked:
            raise Refused(option.blocked, option)
        if option.amount:
            return self._amount_for(option, option.amount, rest)
        if option.letters:
            return self._text_for(option, rest)
        if rest:
            raise Refused("no-amount", option)
        return Answer(option.id)

    def _amount_for(self, option: Option, amount: Amount, typed: str) -> Answer | None:
        if not typed and amount.least < amount.nearest(amount.most):
            self.console.write(self._range(option, amount))
            typed = self.console.read()
        while keyword(typed) != "back":
            number = _amount_in(typed, amount)
            if number is not None:
                return Answer(option.id, number)
            word, _, rest = typed.partition(" ")
            if keyword(word) in ("why", "w"):
                self.console.write(*self._why_option(option, rest))
            elif (lines := self.commands.run(typed)) is not None:
                self.console.write(*lines)
            else:
                self.console.write(tr("That is not one of the amounts."))
            self.console.write(self._range(option, amount))
            typed = self.console.read()
        self.console.write(*self.question)
        return None

    def _range(self, option: Option, amount: Amount) -> str:
        def written(number: int) -> str:
            return self.teller.offer(option, number).amount_text

        ends = {"least": written(amount.least), "most": written(amount.nearest(amount.most))}
        return in_a_row(
            tr("Type an amount from {least} to {most}, in steps of {step}", step=amount.step, **ends)
            if amount.step > 1
            else tr("Type an amount from {least} to {most}", **ends),
            *(labelled(self.teller.words.phrases[key], written(mark)) for key, mark in amount.marks),
            tr("Press Enter for {amount}, or type {back}", amount=written(amount.first), **keywords()),
        )

    def _text_for(self, option: Option, typed: str) -> Answer | None:
        """Whatever is typed here is text, even the name of a command."""
        if not typed:
            self.console.write(
                trn(
                    "Type up to {count} character, or press Enter to go back.",
                    "Type up to {count} characters, or press Enter to go back.",
                    option.letters,
                )
            )
            typed = self.console.read()
        while letter_count(typed) > option.letters:
            self.console.write(
                in_a_row(self.teller.refusal(Refused("long-text", option)), tr("Type it again"))
            )
            typed = self.console.read()
        if typed:
            return Answer(option.id, typed=typed)
        self.console.write(*self.question)
        return None

    def _repeat(self, _: str) -> Lines:
        retold: dict[str, str] = {}
        if self.teller.words.asks[self.decision.ask].unaided:
            retold = {
                report_line(each): report_line(self.sitting.looked_up(each)) for each in self.sitting.history
            }
        return [*(retold.get(line, line) for line in self._recent), *self.question]

    def _why(self, wanted: str) -> Lines:
        first, _, rest = wanted.partition(" ")
        if offer := self._numbered(first):
            return self._why_option(offer.option, rest)
        if keyword(first) == "event":
            return why_event(self.review.history(), rest)
        if keyword(first) == "status":
            return self.review.status(rest, explained=True)
        if wanted:
            return [
                tr(
                    "Type {why}, or {why} and an option's number, or {why} {event} and an event's number.",
                    **keywords(),
                )
            ]
        last = why_event(self.review.history(), "") if self.sitting.history else []
        return [*last, in_a_row(self.prompt.text, self.prompt.why)]

    def _why_option(self, option: Option, wanted: str) -> Lines:
        number = _amount_in(wanted, option.amount) if option.amount else 0
        if number is None:
            return [self.teller.refusal(Refused("bad-amount", option))]
        offer = self.teller.offer(option, number)
        return [offer_line(offer), offer.why or self.prompt.why]

    def _hint(self, _: str) -> Lines:
        advice = hint(self.sitting.match, self.teller)
        line = said_as(advice.text, advice.said)
        if not advice.helps:
            return [line]
        option = self.decision.option(advice.answer.option)
        number = self.decision.options.index(option) + 1
        keys = f"{number} {advice.answer.amount}" if option.amount else str(number)
        return [tr("Hint: {advice} Type {keys}.", advice=line, keys=keys)]

    def _undo(self, _: str) -> Lines:
        seat = self.sitting.undoer
        if seat is None:
            return [
                tr("Nothing can be taken back. Undo stops at a spin, a roll, a reveal or another answer.")
            ]
        self.sitting.undo()
        raise Undone(tr("{name} takes back their last answer.", name=self.review.names[seat]))


def _amount_in(typed: str, amount: Amount) -> int | None:
    """The legal amount that this names, if any."""
    named = {"": amount.first, "least": amount.least, "most": amount.nearest(amount.most)}
    number = named.get(keyword(typed.strip()), number_in(typed))
    return number if number is not None and amount.nearest(number) == number else None
