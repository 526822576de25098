"""The commands that play, replay, report, simulate and diagnose.

Each imports only what it needs, so that launch is fast and the terminal never loads pygame.
"""

from functools import partial

from art.missing_letters import missing_letters_warning
from game.records.log import read_log
from game.records.sitting import Sitting
from language import tr
from scenes.app import memory
from scenes.cli.arguments import Arguments, UsageError, warn
from scenes.cli.files import Files, open_files


def title(args: Arguments) -> int:
    with open_files(args) as files:
        if args.text:
            from scenes.terminal.console import Console
            from scenes.terminal.title import choose

            sitting = choose(
                Console(files.transcript),
                files.store,
                args.new_match,
                args.new_cup,
                args.new_arcade,
                None if args.rules else partial(setattr, args, "rules"),
            )
            return _run_match(args, files, sitting) if sitting else 0
        with memory.loading():
            from scenes.cli.windowed import run_in_window
            from scenes.menus.welcome import open_title

        return run_in_window(args, files, open_title)


def play(args: Arguments) -> int:
    sitting = args.new_match(args.game, args.seats)
    with open_files(args) as files:
        return _run_match(args, files, sitting)


def party(args: Arguments) -> int:
    sitting = args.new_cup(args.seats)
    with open_files(args) as files:
        return _run_match(args, files, sitting)


def arcade(args: Arguments) -> int:
    sitting = args.new_arcade(args.game, args.seats)
    with open_files(args) as files:
        return _run_match(args, files, sitting)


def resume(args: Arguments) -> int:
    with open_files(args) as files:
        return _run_match(args, files, files.store.resume())


def _run_match(args: Arguments, files: Files, sitting: Sitting) -> int:
    if args.text and sitting.cup is not None:
        from scenes.terminal.cup import play_cup

        return play_cup(sitting, files.store, files.log, files.transcript, args.pack_edition)
    if args.text:
        from scenes.terminal.play import play as play_in_terminal

        sitting.listeners += [files.log] if files.log else []
        files.store.keep(sitting)
        return play_in_terminal(sitting, files.transcript, files.store)
    from scenes.cli.windowed import run_in_window
    from scenes.match.opening import open_match

    for player in sitting.match.setup.players:
        if warning := missing_letters_warning(player.name):
            warn(warning)
    return run_in_window(args, files, lambda app: open_match(app, sitting))


def replay(args: Arguments) -> int:
    matches = read_log(args.file)
    with open_files(args) as files:
        if args.text:
            from scenes.terminal.replay import replay as replay_in_terminal

            return replay_in_terminal(matches, files.transcript)
        from scenes.cli.windowed import run_in_window
        from scenes.match.replay import replay_of

        return run_in_window(args, files, lambda app: app.push(replay_of(app, matches)))


def report(args: Arguments) -> int:
    from game.records.match_report.files import write_report

    match = read_log(args.source)[-1]
    if args.file.exists() and args.file.samefile(args.source):
        raise UsageError(tr("The report would overwrite its own log. Give it another name."))
    write_report(match, args.file)
    if match.end is None:
        warn(tr("The log is cut short. The report gives what it holds."))
    print(tr("Wrote {path}", path=args.file))
    return 0


def simulate(args: Arguments) -> int:
    from game.lab.command import simulate_command

    setup, seed = args.setup(args.game, args.seats), args.any_seed()
    return simulate_command(
        args.edition(), setup, args.matches, args.jobs, seed, args.json, args.log, args.report
    )


def doctor(args: Arguments) -> int:
    from scenes.cli.doctor import report

    with open_files(args) as files:
        return report(files.store.folder)
