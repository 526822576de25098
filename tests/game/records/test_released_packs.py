"""Packs that release 0.1.0's `pack new` wrote still open, though our own words have changed since."""

import tarfile
from pathlib import Path

import pytest

from game import catalog
from game.records.packs import load_pack


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    with tarfile.open(Path(__file__).parents[2] / "fixtures/format-1/new-packs.tar.xz") as archive:
        for each in filter(tarfile.TarInfo.isfile, archive):
            (folder / each.name).parent.mkdir(exist_ok=True)
            (folder / each.name).write_bytes(archive.extractfile(each).read())
    return folder


@pytest.mark.parametrize("game", catalog.GAMES)
def test_sentences_that_were_only_copied_get_todays_wording(packs, game):
    assert load_pack(packs / game).words == catalog.edition(game).words


def test_a_reworded_sentence_keeps_a_fact_that_ours_no_longer_uses(packs, tmp_path):
    (tmp_path / "pack.toml").write_bytes((packs / "midlife/pack.toml").read_bytes())
    (tmp_path / "words.toml").write_text('[asks.aloud.options.said]\nwhy = "Era {phrase:typed}"\n')
    assert load_pack(tmp_path).words.option("aloud", "said").why == "Era {phrase:typed}"
