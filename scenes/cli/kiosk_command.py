"""The command that runs a kiosk, or sets its PIN."""

import getpass
import sys
from contextlib import closing
from dataclasses import replace

from game.records.booth import Booth, pin_fault
from language import tr
from scenes.cli.arguments import Arguments, UsageError
from scenes.cli.files import open_files


def kiosk(args: Arguments) -> int:
    if args.text:
        raise UsageError(tr("A kiosk needs a window, so it does not take --text."))
    with open_files(args) as files, closing(Booth(files.store)) as booth:
        if args.set_pin:
            return _set_pin(booth)
        # Imported late, as they load pygame.
        from scenes.cli.windowed import run_in_window
        from scenes.kiosk.kiosk import Kiosk

        args.fullscreen |= args.size is None
        logs = [path for path in (args.log, args.transcript) if path]
        visitors = replace(files, store=booth)
        return run_in_window(args, visitors, lambda app: Kiosk(app, booth, args.idle_seconds, logs).run())


def _set_pin(booth: Booth) -> int:
    """Not an option's value, which other users of the machine could read."""
    typing = sys.stdin is not None and sys.stdin.isatty()
    try:
        pin = (getpass.getpass(tr("New PIN: ")) if typing else input()).strip()
        if typing and not pin_fault(pin) and getpass.getpass(tr("Once more: ")).strip() != pin:
            raise UsageError(tr("The two PINs differ, so nothing was changed."))
    except (EOFError, UnicodeError):
        pin = ""
    if fault := pin_fault(pin):
        raise UsageError(fault)
    booth.notices()
    booth.set_pin(pin)
    booth.close()
    if notices := booth.notices():
        raise UsageError(notices[0])
    print(tr("The PIN is set."))
    return 0
