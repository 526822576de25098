"""The commands that make and check a pack."""

import sys
from typing import TYPE_CHECKING

from game.records.packs import check_pack, new_pack

if TYPE_CHECKING:
    from scenes.cli.commands import Asked


def warn(line: str) -> None:
    print(f"Warning: {line}", file=sys.stderr)


def new(asked: "Asked") -> int:
    new_pack(asked.game, asked.folder)
    print(f"The pack is in {asked.folder}. Edit its files, then run: windfall pack check {asked.folder}")
    return 0


def check(asked: "Asked") -> int:
    warnings: list[str] = []
    faults = check_pack(asked.folder, warnings.append)
    for fault in faults:
        print(fault, file=sys.stderr)
    for warning in warnings:
        warn(warning)
    if faults:
        return 2
    if warnings:
        print(f"The pack in {asked.folder} can be played, but perhaps not as you meant. See the warnings.")
    else:
        print(f"The pack in {asked.folder} is ready to play.")
    return 0
