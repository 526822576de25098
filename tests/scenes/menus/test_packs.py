"""Packs are dropped on the window and chosen in the lobby, which tells what was not read."""

import pygame

from game.records.packs import new_pack
from tests.evenings import edit
from tests.proofreader import CRAMPED, ROOMY, faults_in
from tests.zips import CARDS, FAMILY, zip_of


def drop(couch, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    couch.wait()


def test_a_dropped_zip_is_announced_and_can_be_chosen_at_once(sit, tmp_path):
    couch = sit().open_title()
    couch.choose("New match", "startup", "Table options", "Pack")
    for cash in (b"1", b"2"):
        drop(couch, zip_of(tmp_path / "family.zip", FAMILY | {"cards.toml": CARDS.replace(b"40_000", cash)}))
        assert "Pack installed. Family is a pack for Startup Mania." in " ".join(couch.heard[-2:])
        assert faults_in(couch.app, [CRAMPED, ROOMY]) == []
        couch.press("b")
    couch.choose("Family (family 2.zip)")
    couch.press("b")
    couch.choose("Start")
    assert [card.cash for card in couch.match.edition.content.spikes] == [2]


def test_a_bad_drop_is_explained_and_the_match_goes_on(sit, tmp_path):
    couch = sit().open_match("startup", first=0)
    asking, before = couch.top, couch.match.snapshot()
    (tmp_path / "family.zip").write_bytes(b"PK")
    drop(couch, tmp_path / "family.zip")
    assert couch.labels[0].startswith("family.zip: The zip is damaged")
    couch.press()
    assert (couch.top, couch.match.snapshot()) == (asking, before)
    assert not couch.store.packs_folder.exists()


def test_the_lobby_names_a_file_that_is_not_read(sit):
    couch = sit().open_title()
    zip_of(couch.store.packs_folder / "family.zip", FAMILY | {"more.csv": b""})
    couch.choose("New match", "startup", "Table options", "Pack", "Family")
    assert "more.csv: Spreadsheets are not read" in " ".join(couch.heard[-2:])
    couch.press()
    assert couch.top.focused.value == "Family"


def test_a_kiosk_takes_a_drop_only_from_its_operator(sit, tmp_path):
    couch, sent = sit(kiosk=True), zip_of(tmp_path / "family.zip", FAMILY)
    couch.store.set_pin("2468")
    drop(couch, sent)
    couch.press()
    couch.choose("more", "operator")
    drop(couch, sent)
    assert couch.store.packs("startup") == []
    couch.type("2468")
    couch.choose("pin")
    drop(couch, sent)
    couch.press("b")
    couch.choose("startup:pack")
    assert couch.kiosk.edition("startup").pack == "Family"


def test_an_installed_pack_is_chosen_in_the_lobby_and_a_broken_one_is_explained(sit):
    couch = sit().open_title()
    for name, cash in (("Rich", "900_000"), ("Torn", "lots")):
        new_pack("startup", couch.store.packs_folder / name)
        edit(couch.store.packs_folder / name / "amounts.toml", "start_cash = ", f"start_cash = {cash} # ")
    couch.choose("New match", "startup", "Table options", "Pack", "Torn")
    assert "amounts.toml, line" in couch.labels[0]
    couch.press()
    couch.choose("Rich")
    assert couch.top.focused.value == "Rich"
    couch.press("b")
    couch.choose("Start")
    assert couch.match.state.figures(0)["cash"] == 900_000
