"""What all content is described with: a strict record, fields with bounds, and a check for repeats."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from language import trn

LARGEST_NUMBER = 1_000_000_000

Natural = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]
Positive = Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)]
Signed = Annotated[int, Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Percent = Annotated[int, Meta(ge=0, le=100)]

# For a text or a list that cannot be empty.
SOME = Meta(min_length=1)
Text = Annotated[str, SOME]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """People write these by hand, so a misspelt field is refused instead of being ignored."""


def check_unique(things: str, names: Iterable[str], field: str = "id") -> None:
    for name, count in Counter(names).items():
        if count > 1:
            message = trn(
                "{count} of the {things} has the {field} {name}. Give each its own",
                "{count} {things} have the {field} {name}. Give each its own",
                count,
                things=things,
                field=field,
                name=repr(name),
            )
            raise ValueError(message)
