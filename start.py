"""Sets Windfall up in .venv beside this file, then starts it. With `test`, runs the tests instead."""

from __future__ import annotations

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def pip_install(extras: list[str]) -> None:
    """Takes the speech library too, if it has a wheel for this system. Few systems can build its source."""
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    with_speech = [*pip, "--only-binary", "prismatoid", "--editable", f".[{','.join([*extras, 'speech'])}]"]
    tried = subprocess.run(with_speech, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace")
    if "No matching distribution found for prismatoid" in tried.stderr:
        print("The screen reader library is not made for this system. espeak-ng can speak.", file=sys.stderr)
        subprocess.run(
            [*pip, "--editable", f".[{','.join(extras)}]" if extras else "."], cwd=ROOT, check=True
        )
    else:
        sys.stderr.write(tried.stderr)
        tried.check_returncode()


def install(extras: list[str]) -> None:
    """Installs the project, unless this very pyproject.toml has been installed already."""
    wanted = (ROOT / "pyproject.toml").read_bytes()
    stamp = HOME / "-".join(["installed", *extras])
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting Windfall up. This happens once and takes about a minute.", file=sys.stderr)
    # A set-up that failed may have left a Python with no pip.
    if not (PYTHON.exists() and any(HOME.glob("installed*"))):
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    pip_install(extras)
    subprocess.run(
        [str(PYTHON), "-m", "compileall", "-q", "game", "language", "scenes", "art", "sounds"],
        cwd=ROOT,
        check=False,
    )
    stamp.write_bytes(wanted)


def start(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before pip can check
        print("Windfall needs Python 3.11 or later.", file=sys.stderr)
        return 2
    testing = arguments[:1] == ["test"]
    try:
        install(["test"] if testing else [])
    except (OSError, subprocess.CalledProcessError) as fault:
        print(f"Windfall could not be set up in {HOME}: {fault}", file=sys.stderr)
        return 1
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    game = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if os.name != "nt":
        # The game takes our place, so that Ctrl-C and a service's stop reach it alone, and it can save.
        os.execv(PYTHON, game)
    return subprocess.call(game)


if __name__ == "__main__":
    try:
        sys.exit(start(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
