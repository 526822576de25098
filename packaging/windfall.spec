"""Builds the executable: `pyinstaller packaging/windfall.spec`.

dist/windfall is one file with everything inside. dist/windfall-folder is the same as a plain folder, which on
macOS is also made into dist/Windfall.app.
"""

import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

import pygame
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, get_package_paths

ROOT = Path(CONF["specpath"]).parent
WORK = Path(CONF["workpath"])
ENTRY = ROOT / "packaging" / "standalone.py"
MARK = runpy.run_path(str(ENTRY))["MARK"]
ICON = ROOT / "art" / "openmoji" / "1F340.svg"

UNUSED_MODULES = [
    # Optional extras of our libraries, which would come along if they happened to be installed.
    *("numpy", "PIL", "matplotlib", "pandas", "IPython", "rich", "yaml", "tkinter", "setuptools"),
    *("pkg_resources", "packaging", "typing_extensions", "colorama", "pygame.midi", "pygame.pypm"),
    *("ssl", "_ssl", "readline", "curses", "sqlite3", "_bz2", "_lzma", "_uuid", "unittest", "pydoc"),
]
UNUSED_FILES = [
    # Noto Sans SC has the Japanese letters too, and art/font_files.py uses neither bold.
    *("NotoSansJP-*", "NotoSansSC-Bold.*", "NotoSansKR-Bold.*", "freesansbold.ttf"),
    # Every Linux has these, and an older copy of ours would stop its graphics drivers from loading.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*"),
    # Windows 10 and later have these, and ignore a program's own.
    *("ucrtbase.dll", "api-ms-win-*.dll"),
]
# Of Babel's 30 MB: our languages, and those that they inherit from.
TRANSLATED = [path.stem for path in (ROOT / "language" / "compiled").glob("*.mo")]
LOCALES = {
    "root",
    "en",
    "en_001",
    "en_GB",
    "en_US",
    *TRANSLATED,
    *(code.partition("_")[0] for code in TRANSLATED),
}


def our_files():
    """All that the wheel holds. Games and boards are imported by name, so no import would lead to them."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for top in project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]:
        for path in (ROOT / top, *(ROOT / top).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                yield path.relative_to(ROOT)


def speech_libraries():
    """prismatoid finds these by their folder. A system that it has no wheel for builds without them."""
    if not find_spec("prism"):
        return []
    native = Path(get_package_paths("prism")[1]) / "_native"
    return [(str(path), "prism/_native") for path in native.iterdir() if path.is_file()]


def mark():
    """Programs are unpacked before data, and each in the order of their names."""
    path = WORK / MARK
    path.write_text("Windfall unpacked this folder, and removes it once it is no longer running from it.\n")
    path.chmod(0o755)
    return str(path), "."


def icon():
    """PyInstaller has Pillow convert it, for a Windows program or an app bundle."""
    pygame.image.save(pygame.image.load_sized_svg(ICON, (1024, 1024)), WORK / "icon.png")
    return str(WORK / "icon.png")


def version():
    return re.search(r'^VERSION = "(.+)"', (ROOT / "main.py").read_text("utf-8"), re.MULTILINE)[1]


def is_used(path):
    if path.parent.name == "locale-data":
        return path.stem in LOCALES
    # A hook of PyInstaller's collects its manual, which is 8 MB.
    if path.parts[:2] == ("uniseg", "docs"):
        return False
    return not any(fnmatch(path.name, name) for name in UNUSED_FILES)


def used(entries):
    return [entry for entry in entries if is_used(Path(entry[0]))]


def stripped(name, source, kind):
    """Only Python's own libraries: `strip` can break those of a wheel, which have been patched."""
    if sys.platform == "linux" and shutil.which("strip") and ("libpython" in name or "lib-dynload" in name):
        lean = WORK / f"stripped-{Path(name).name}"
        subprocess.run(["strip", "--strip-unneeded", "-o", lean, source], check=True)
        source = str(lean)
    return name, source, kind


files = list(our_files())
modules = [".".join(path.with_suffix("").parts) for path in files if path.suffix == ".py"]
analysis = Analysis(
    [str(ENTRY)],
    pathex=[str(ROOT)],
    binaries=speech_libraries(),
    datas=[
        mark(),
        (str(ROOT / "LICENSE"), "."),
        *((str(ROOT / path), str(path.parent)) for path in files if path.suffix != ".py"),
        *collect_data_files("fontpkg_atkinson_hyperlegible", excludes=["**/*Italic*"]),
        *collect_data_files("budoux", includes=["skip_nodes.json", "models/th.json"]),
    ],
    hiddenimports=[
        *(module.removesuffix(".__init__") for module in modules),
        *("fontpkg_atkinson_hyperlegible", "_cffi_backend"),
    ],
    excludes=UNUSED_MODULES,
)
code = PYZ(analysis.pure)
contents = [*(stripped(*entry) for entry in used(analysis.binaries)), *used(analysis.datas)]
program = {"name": "windfall", "upx": False}
if sys.platform == "win32":
    # A terminal stays the program's own, but the console that a double-click would bring is hidden.
    program |= {"icon": icon(), "hide_console": "hide-early"}

EXE(code, analysis.scripts, contents, console=True, **program)
folder = COLLECT(
    # A console program's bundle would run in the background, with no Dock icon and no keyboard.
    EXE(code, analysis.scripts, exclude_binaries=True, console=sys.platform != "darwin", **program),
    [entry for entry in contents if entry[0] != MARK],
    name="windfall-folder",
    upx=False,
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Windfall.app",
        icon=icon(),
        version=version(),
        bundle_identifier="games.windfall.Windfall",
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            # Without a reason to show, macOS refuses prism's requests to VoiceOver.
            "NSAppleEventsUsageDescription": "Windfall speaks through VoiceOver.",
        },
    )
