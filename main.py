"""Reads the command line and hands over."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn, get_args

from scenes.app import memory

with memory.loading():
    from game import catalog
    from game.core.decisions import plain
    from game.core.match import BadSetup
    from game.core.seats import COMPUTERS, read_seats
    from game.core.setup import Player, Rules
    from game.party.cup import ARCADE_LENGTHS, LENGTHS
    from game.records.faults import Unreadable
    from game.records.settings import Pace, Palette
    from language import tr
    from language.current import use, using
    from scenes.cli import commands, crash, languages
    from scenes.cli.arguments import Arguments, UsageError
    from scenes.terminal import streams

VERSION = "0.2.0"
FAILED, USAGE_ERROR, INTERRUPTED, UNREAD = 1, 2, 130, 141
EXAMPLES = """\
  windfall play life --seats Ann,Bo,cpu
  windfall play ratrace --seats Ann,cpu:hard --text
  windfall play startup --seats Ann,Bo,cpu --rules wild
  windfall party --seats Ann,Bo,Cy --minutes 30
  windfall arcade arcade.stork --seats Ann,Bo
  windfall simulate startup --seats cpu:easy,cpu:hard --matches 100"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(USAGE_ERROR, f"windfall: {plain(message)}\n")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"-?[0-9]{1,30}", text) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(
                tr(
                    "{text} is not a whole number from {least} to {most}",
                    text=repr(text),
                    least=least,
                    most=most,
                )
            )
        return int(text)

    return read


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not found or not (640 <= int(found[1]) <= 7680 and 360 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(
            tr("{text} is not a size from 640x360 to 7680x4320, such as 1280x720", text=repr(text))
        )
    return int(found[1]), int(found[2])


def seats(text: str) -> tuple[Player, ...]:
    try:
        return read_seats(text)
    except BadSetup as fault:
        raise argparse.ArgumentTypeError(str(fault)) from None


def games(text: str) -> tuple[str, ...]:
    ids = [id.strip() for id in text.split(",")]
    for id in ids:
        if id not in catalog.GAMES:
            raise argparse.ArgumentTypeError(
                tr("{text} is not a game; choose from {games:series}", text=repr(id), games=catalog.GAMES)
            )
    return tuple(dict.fromkeys(ids))


def minigame(text: str) -> str:
    """The part before the dot may be left out."""
    for id in catalog.ALL_PLAY:
        if text in (id, id.partition(".")[2]):
            return id
    raise argparse.ArgumentTypeError(
        tr("{text} is not a minigame; choose from {games:series}", text=repr(text), games=catalog.ALL_PLAY)
    )


def late(module: str, name: str) -> Callable[[Arguments], int]:
    """A command whose module is imported only if it runs, so that launch does not wait for it."""
    return lambda args: int(getattr(import_module(f"scenes.cli.{module}"), name)(args))


def add_options(parser: Parser, *groups: str) -> None:
    def option(name: str, help: str, **details: object) -> None:
        # With no default here, an option counts whether it stands before or after the command.
        parser.add_argument(name, help=help, default=argparse.SUPPRESS, **details)  # type: ignore[arg-type]

    option("--language", tr("the language, such as es"), type=languages.language_code, metavar="CODE")
    option(
        "--currency", tr("how money is written, such as EUR"), type=languages.currency_code, metavar="CODE"
    )
    if "seats" in groups:
        who = tr(
            "names and computers, with commas between: Ann,Bo,cpu. Computers: {kinds:series}", kinds=COMPUTERS
        )
        option("--seats", who, type=seats, required=True)
    if "match" in groups:
        option(
            "--seed",
            tr("the same number brings the same luck (random)"),
            type=whole_number(-(2**63), 2**63 - 1),
            metavar="N",
        )
    if "rules" in groups:
        option("--rounds", tr("end the match after this round"), type=whole_number(1, 100_000), metavar="N")
        option("--rules", tr("the printed rules, or Wild rules (classic)"), choices=get_args(Rules))
    if "pack" in groups:
        option("--pack", tr("play with this pack: a folder or a zip"), type=Path, metavar="PACK")
    if "log" in groups:
        option("--log", tr("append the match log to this file"), type=Path, metavar="FILE")
    if "text" in groups:
        option("--text", tr("use the terminal, with no window"), action="store_true")
    if "data" in groups or "window" in groups:
        option("--data-dir", tr("where saves, profiles and settings live"), type=Path, metavar="DIR")
    if "window" in groups:
        option("--transcript", tr("append every spoken line to this file"), type=Path, metavar="FILE")
        option("--size", tr("the size of the window, such as 1280x720"), type=size, metavar="WxH")
        option("--fullscreen", tr("fill the screen"), action="store_true")
        option(
            "--text-scale",
            tr("the size of text, in percent"),
            type=whole_number(100, 200),
            metavar="100..200",
        )
        option("--palette", tr("the theme"), choices=get_args(Palette))
        option("--mute", tr("no music, effects or voice"), action="store_true")
        option(
            "--pace", tr("the speed of play; instant is for scripts"), choices=(*get_args(Pace), "instant")
        )


def make_parser() -> Parser:
    about = (
        tr("Board games and minigames about money and life, on one screen."),
        tr("With no command, opens the title screen."),
    )
    epilog = (
        tr("examples:"),
        EXAMPLES,
        "",
        tr("Each command has its own --help."),
        tr("The exit status is 0 when all is well, 1 after a failure, and 2 after a mistake."),
    )
    parser = Parser(
        prog="windfall", description="\n".join(about), epilog="\n".join(epilog), allow_abbrev=False
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("--version", action="version", version=f"Windfall {VERSION}")
    parser.set_defaults(run=commands.title)
    add_options(parser, "match", "rules", "pack", "log", "text", "window")
    add_commands(parser)
    return parser


def add_commands(parser: Parser) -> None:
    top = parser.add_subparsers(title=tr("commands"), metavar="COMMAND")

    def command(name: str, help: str, run: object, *groups: str, under: object = top) -> Parser:
        sub: Parser = under.add_parser(name, help=help, description=help, allow_abbrev=False)  # type: ignore[attr-defined]
        sub.set_defaults(run=run, opens_window="window" in groups)
        if "game" in groups:
            sub.add_argument("game", choices=catalog.GAMES, metavar="GAME", help=", ".join(catalog.GAMES))
        add_options(sub, *groups)
        return sub

    any_play = ("match", "rules", "pack", "log")
    a_match, a_cup = ("game", "seats", *any_play), ("seats", *any_play)
    command("play", tr("go straight into a match"), commands.play, *a_match, "text", "window")
    party = command("party", tr("go straight into a party cup"), commands.party, *a_cup, "text", "window")
    party.add_argument(
        "--minutes", type=int, choices=LENGTHS, default=15, help=tr("how long the cup is (15)")
    )
    party.add_argument(
        "--games",
        type=games,
        default=catalog.GAMES,
        help=tr("the games to draw from, with commas between (all)"),
    )
    arcade = command(
        "arcade", tr("play a minigame, or a cup of them"), commands.arcade, *a_cup, "text", "window"
    )
    arcade.add_argument(
        "game", nargs="?", type=minigame, default=None, metavar="MINIGAME", help=", ".join(catalog.ALL_PLAY)
    )
    arcade.add_argument(
        "--minutes",
        type=int,
        choices=ARCADE_LENGTHS,
        default=ARCADE_LENGTHS[0],
        help=tr("how long the cup is (5)"),
    )
    command(
        "continue", tr("continue the match played last"), commands.resume, "pack", "log", "text", "window"
    )

    kiosk = command(
        "kiosk", tr("run unattended, for visitors"), late("kiosk_command", "kiosk"), *any_play, "window"
    )
    kiosk.set_defaults(unattended=True)
    wait = tr("end a visit after this long with no input (90)")
    kiosk.add_argument("--idle-seconds", type=whole_number(1, 86_400), default=90, metavar="N", help=wait)
    kiosk.add_argument(
        "--set-pin", action="store_true", help=tr("ask for the operator's PIN, store it and exit")
    )

    simulate = command(
        "simulate", tr("let computers play, and report who wins"), commands.simulate, *a_cup, "data"
    )
    simulate.add_argument(
        "game", choices=catalog.EVERY_GAME, metavar="GAME", help=", ".join(catalog.EVERY_GAME)
    )
    simulate.add_argument(
        "--matches", type=whole_number(1, 10**9), default=1000, metavar="N", help=tr("how many (1,000)")
    )
    simulate.add_argument(
        "--jobs", type=whole_number(1, 64), metavar="N", help=tr("how many processes (one a core)")
    )
    simulate.add_argument("--json", action="store_true", help=tr("print JSON instead of a table"))
    simulate.add_argument("--report", type=Path, metavar="FILE", help=tr("write a web page with charts"))

    replay = command("replay", tr("show a logged match again"), commands.replay, "text", "window")
    replay.add_argument("file", type=Path, metavar="LOG", help=tr("a file that --log wrote"))

    report = command("report", tr("write a page or a table of a logged match"), commands.report, "data")
    report.add_argument("source", type=Path, metavar="LOG", help=tr("a file that --log wrote"))
    report.add_argument("file", type=Path, metavar="FILE", help=tr("a name that ends in .html or .csv"))

    packs = command("pack", tr("make or check a pack of content"), None).add_subparsers(
        required=True, metavar="new|check"
    )
    new = command(
        "new",
        tr("copy a game's content out for editing"),
        late("pack_commands", "new"),
        "game",
        "data",
        under=packs,
    )
    new.add_argument("folder", type=Path, metavar="DIR", help=tr("a new or empty folder"))
    check = command(
        "check", tr("check a pack, and list its faults"), late("pack_commands", "check"), "data", under=packs
    )
    check.add_argument("folder", type=Path, metavar="PACK", help=tr("its folder, its pack.toml or a zip"))

    command(
        "doctor", tr("report on display, pads, audio, speech and the data folder"), commands.doctor, "data"
    )


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    streams.use_unicode()
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    with using(languages.named_in(arguments)):
        return run(arguments)


def run(arguments: list[str]) -> int:
    parser = make_parser()
    args = parser.parse_args(arguments, Arguments())
    try:
        use(languages.chosen_by(args))
        args.load_pack()
        status = args.run(args)
        print(end="", flush=True)
        return status
    except (BadSetup, Unreadable, UsageError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if streams.is_closed_pipe(error):
            # Python flushes once more as it exits, and would complain of the same pipe.
            sys.stdout = sys.stderr = None
            return UNREAD
        with suppress(KeyboardInterrupt):
            crash.apologise(args, crash.report_of(error, VERSION, arguments))
        return FAILED


if __name__ == "__main__":
    sys.exit(main())
