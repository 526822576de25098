"""The commands that make and check a pack."""

import sys
from itertools import islice

from art.missing_letters import missing_letters_warning
from game.core.decisions import plain
from game.records.pack_texts import text_warnings
from game.records.packs import MOST_FAULTS, check_pack, new_pack
from language import tr
from scenes.cli.arguments import Arguments, warn


def new(args: Arguments) -> int:
    new_pack(args.game, args.folder)
    print(
        tr(
            "The pack is in {folder}. Edit its files, then run: windfall pack check {folder}",
            folder=args.folder,
        )
    )
    return 0


def check(args: Arguments) -> int:
    warnings: list[str] = []
    faults = check_pack(args.folder, warnings.append)
    if not faults:
        warnings += map(plain, islice(text_warnings(args.folder, missing_letters_warning), MOST_FAULTS))
    for fault in faults:
        print(fault, file=sys.stderr)
    for warning in warnings:
        warn(warning)
    if faults:
        return 2
    if warnings:
        print(
            tr(
                "The pack in {folder} can be played, but perhaps not as you meant. See the warnings.",
                folder=args.folder,
            )
        )
    else:
        print(tr("The pack in {folder} is ready to play.", folder=args.folder))
    return 0
