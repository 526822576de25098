"""The settings file, from any editor or release."""

import pytest

from game.records.settings import Needs
from tests.evenings import EDITORS, edit


@pytest.fixture
def settings_file(store):
    store.settings.needs, store.settings.lessons_seen = Needs(text_scale=150), ["café"]
    store.save_settings()
    store.close()
    return store.folder / "settings.json"


@pytest.mark.parametrize("editor", EDITORS)
def test_settings_read_the_same_from_any_editor(store, launch, settings_file, editor):
    settings_file.write_bytes(EDITORS[editor](settings_file.read_text("utf-8")))
    assert launch().settings == store.settings


def test_settings_from_a_newer_release_are_never_overwritten(launch, settings_file):
    edit(settings_file, '"format": 1', '"format": 2')
    written, later = settings_file.read_bytes(), launch()
    later.save_settings()
    later.close()
    assert "newer release" in later.notices()[0]
    assert settings_file.read_bytes() == written
