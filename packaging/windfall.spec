"""Builds dist/windfall, one file with everything inside: `pyinstaller packaging/windfall.spec`."""

import runpy
import shutil
import subprocess
import sys
import tomllib
from fnmatch import fnmatch
from pathlib import Path

import pygame
from PyInstaller.building.api import EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, get_package_paths

ROOT = Path(CONF["specpath"]).parent
WORK = Path(CONF["workpath"])
ENTRY = ROOT / "packaging" / "standalone.py"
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
    """prismatoid finds these by their folder."""
    native = Path(get_package_paths("prism")[1]) / "_native"
    return [(str(path), "prism/_native") for path in native.iterdir() if path.is_file()]


def mark():
    """Programs are unpacked before data, and each in the order of their names."""
    path = WORK / runpy.run_path(str(ENTRY))["MARK"]
    path.write_text("Windfall unpacked this folder, and removes it once it is no longer running from it.\n")
    path.chmod(0o755)
    return str(path), "."


def icon():
    """Only Windows keeps an icon inside a program. Elsewhere the window and the desktop entry have it."""
    if sys.platform != "win32":
        return None
    pygame.image.save(pygame.image.load_sized_svg(ICON, (256, 256)), WORK / "icon.png")
    return str(WORK / "icon.png")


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
EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [stripped(*entry) for entry in used(analysis.binaries)],
    used(analysis.datas),
    name="windfall",
    icon=icon(),
    upx=False,
    # A terminal stays the program's own, but the console that a double-click would bring is hidden.
    console=True,
    hide_console="hide-early" if sys.platform == "win32" else None,
)
