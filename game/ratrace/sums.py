"""A figure that a player works out and types in. The number pad has no minus, so a loss is an option."""

from game.core.decisions import Amount, Answer, Option


def blanks(right: int, was: int = 0, signed: bool = False) -> tuple[Option, ...]:
    """The range is a round one, so that it tells nothing of the answer."""
    most = 10 ** max(6, len(str(max(abs(right), abs(was))))) - 1
    options = [
        Option("total", amount=Amount(0, most, start=max(0, was), marks=(("as-it-was", max(0, was)),)))
    ]
    if signed or right < 0:
        least = max(1, -was)
        options.append(
            Option("shortfall", amount=Amount(1, most, start=least, marks=(("as-it-was", least),)))
        )
    return tuple(options)


def given(answer: Answer) -> int:
    return -answer.amount if answer.option == "shortfall" else answer.amount


def written(figure: int) -> Answer:
    return Answer("shortfall" if figure < 0 else "total", abs(figure))
