"""Every work that the game uses is credited, with its licence."""

import re
import tomllib
from importlib import metadata
from pathlib import Path

from scenes.menus.credits import LICENCES, works
from sounds.engines import has_prism
from tests.proofreader import CRAMPED, ROOMY, faults_in

PROJECT = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]


def brought_in_by(requirements):
    for requirement in requirements:
        name, marker = re.fullmatch(r"([\w.-]+)[^;]*;?(.*)", requirement).groups()
        if not re.search("extra|Windows|python_version", marker):
            yield name.lower().replace("_", "-")
            if name != "prismatoid" or has_prism():
                yield from brought_in_by(metadata.requires(name) or [])


def test_every_package_that_the_game_needs_is_credited():
    needed = set(brought_in_by(PROJECT["dependencies"]))
    assert {"pygame-ce", "python-i18n"} <= needed
    # It comes with the typeface, but is never imported, and so is not in the executable.
    assert needed - {work.package for work in works()} == {"fontpkg"}


def test_every_work_has_its_licence_text_and_every_text_its_work():
    assert all(len(" ".join(work.paragraphs())) > 500 for work in works())
    assert {path.name for path in LICENCES.glob("*.txt")} <= {name for work in works() for name in work.texts}


def test_the_title_leads_to_the_credits_and_on_to_a_licence(sit):
    couch = sit().open_title()
    couch.choose("Credits")
    assert "our own editions" in couch.heard[-1]
    assert "no tie to the makers" in couch.heard[-1]
    assert {work.name for work in works()} <= set(couch.labels)
    assert faults_in(couch.app, [CRAMPED, ROOMY]) == []
    couch.reach("OpenMoji")
    assert "Attribution-ShareAlike" in couch.heard[-1]
    couch.choose("Atkinson")
    assert "Braille Institute" in couch.heard[-1]
    assert any("Permission is hereby granted" in label for label in couch.labels)
    couch.press("b", "b")
    assert "Credits" in couch.labels
