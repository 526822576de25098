"""A teacher or a family changes a game with a text editor, and every slip is explained."""

import re
import unicodedata
from pathlib import Path

import msgspec
import pytest

from game import catalog
from game.records.faults import Unreadable
from game.records.packs import check_pack, load_pack, new_pack
from tests.evenings import EDITORS, begun, edit
from tests.wine import skip_under_wine

CARD = (
    '[[spikes]]\nid = "cafe"\nicon = "☕"\ntitle = "Café"\ntext = "Zoë’s crème brûlée sells out."\ncash = 7\n'
)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_new_pack_is_the_game_as_it_comes(tmp_path, game):
    new_pack(game, tmp_path)
    edition, ours = load_pack(tmp_path, game), catalog.edition(game)
    assert (edition.content, edition.words, edition.pack_words) == (ours.content, ours.words, {})


def test_a_house_rule_an_added_card_and_a_new_sentence_reach_the_match(pack):
    edit(pack / "amounts.toml", "start_cash = ", "start_cash = 1_234 # ")
    (pack / "family.toml").write_text(CARD, "utf-8")
    (pack / "words_family.toml").write_text('[events."first/picked"]\ntext = "{name} has {now.cash:money}."')
    assert check_pack(pack) == []
    sitting = begun(None, edition=load_pack(pack))
    assert "Ann has $1,234." in [report.text for report in sitting.history]
    assert len(sitting.match.edition.content.spikes) == len(catalog.edition("startup").content.spikes) + 1


def test_a_pack_needs_only_what_it_changes(pack):
    for path in pack.glob("*.toml"):
        if path.name != "pack.toml":
            path.unlink()
    (pack / "mine.toml").write_text(f"stuck_fee = 5\n{CARD}", "utf-8")
    content, ours = load_pack(pack).content, catalog.edition("startup").content
    assert (content.stuck_fee, len(content.spikes), content.slumps) == (5, 1, ours.slumps)


OLDER_EDITORS = {
    "separate accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "fixed spaces": lambda text: text.replace(" = ", "\xa0= ").encode(),
}


@pytest.mark.parametrize("editor", EDITORS | OLDER_EDITORS)
def test_a_pack_reads_the_same_from_any_editor(pack, editor):
    (pack / "spikes.toml").write_bytes((EDITORS | OLDER_EDITORS)[editor](CARD))
    (pack / "._spikes.toml").write_bytes(b"\0\5\x16\7")
    (card,) = load_pack(pack).content.spikes
    assert (card.title, card.text) == ("Café", "Zoë’s crème brûlée sells out.")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "cash = 7",
            'cash = "7"',
            'line 6, spikes number 1, cash: "7" is the wrong kind of value. Write a whole',
        ),
        ("cash = 7", "cash = -7", "line 6, spikes number 1, cash: -7 is out of range. Make it at least 0."),
        ("cash = 7", "cash = 7,000", "line 6: Write the number in digits alone"),
        ("cash = 7", "cash = $7", "line 6: Write the number in digits alone"),
        ("cash = 7", "cash = nan", "line 6, spikes number 1, cash: It is beyond"),
        (
            "cash = 7",
            "visitors = 7",
            "line 6, spikes number 1, visitors: 7 is not allowed. Make it a multiple",
        ),
        ("title", "titel", 'line 4, spikes number 1, titel: There is no such field. Did you mean "title"?'),
        ('title = "Café"', "", 'line 1, spikes number 1: The field "title" is missing. Add it.'),
        ('"Café"', "“Café”", "line 4: It has a curly quote."),
        ('"Café"', '"Café”', "line 4: It has a curly quote."),
        ("cash = 7", "cash = 7\ncash = 8", "line 7: This is given twice."),
        ("cash = 7\n", f"cash = 7\n{CARD}", "line 8: 2 cards have the id 'cafe'."),
        (CARD, "stuck_fee = 1", "line 1, stuck_fee: Another file of the pack sets it too."),
        ('"Café"', f'"{"x" * 2001}"', "line 4, spikes number 1, title: It is longer than 2,000"),
        (CARD, f"spikes = [{'1,' * 5001}]", "line 1, spikes: It has more than 5,000 entries"),
        (CARD, "a = " + "[" * 50_000, "It is nested more than 20 levels"),
        (CARD, "a" + ".a" * 500_000 + " = 1", "It is nested more than 20 levels"),
        (CARD, "#" * 5_000_001, "It is larger than 5 MB"),
        (CARD, "{\\rtf1 hello}", "line 1: It was saved as rich text"),
        (CARD, f"```toml\n{CARD}```", "line 1: This line of backticks"),
    ],
    ids=range(20),
)
def test_a_slip_is_reported_with_its_file_place_and_cure(pack, old, new, expected):
    (pack / "the_family.toml").write_text(CARD.replace(old, new), "utf-8")
    (fault,) = check_pack(pack)
    assert re.match(rf"{re.escape(str(pack / 'the_family.toml'))}[,:] {re.escape(expected)}", fault), fault


def test_all_the_wrong_fields_are_listed_at_once(pack):
    lines = [edit(pack / "board.toml", '"mania"', '"maina"'), edit(pack / "slumps.toml", "icon =", "ikon =")]
    assert [int(re.search(r"line (\d+)", fault)[1]) for fault in check_pack(pack)] == lines


def test_an_empty_deck_is_reported(pack):
    (pack / "slumps.toml").write_text("# No more bad luck!")
    assert check_pack(pack) == [f"{pack / 'slumps.toml'}, slumps: It is empty. Give it at least 1 entry."]


def test_a_board_with_no_way_to_the_end_is_reported(pack):
    edit(pack / "board.toml", 'kind = "finish"', 'kind = "spike"')
    (fault,) = check_pack(pack)
    assert re.search(r"board\.toml, line \d+: .*one finish square", fault)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{nmae} starts.", '{nmae} is not known here. Did you mean "name"?'),
        ("{now.cash:mony}", '{now.cash:mony} has an unknown format. Did you mean "money"?'),
        ("{name:money}", "{name:money} cannot be written that way. Write {name}."),
        ("{name starts.", "It has a curly bracket that is not part of a placeholder."),
        ("{name.__class__}", "{name.__class__} is not known here."),
        ("{content.fee}", "{content.fee} is not in the content"),
        ("[[{name}", "Its double square brackets do not pair up."),
    ],
)
def test_a_bad_placeholder_is_reported_even_where_no_trial_match_would_meet_it(pack, text, expected):
    (pack / "words_family.toml").write_text(f'[events."first/picked"]\ntext = "{text}"')
    (fault,) = check_pack(pack)
    assert f"words_family.toml, line 2, events, first/picked, text: {expected}" in fault


def test_a_sentence_for_a_misspelt_event_is_reported(pack):
    (pack / "words_family.toml").write_text('[events."first/piked"]\ntext = "Go!"')
    assert 'Did you mean "first/picked"?' in check_pack(pack)[0]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_sentence_of_ours_can_be_reworded(tmp_path, game):
    new_pack(game, tmp_path)
    for path in tmp_path.glob("words*.toml"):
        path.write_text(re.sub(r'(?m)^(\w+ = ")(?=.*\{)', r"\1Oh, ", path.read_text("utf-8")), "utf-8")
    assert load_pack(tmp_path).pack_words["events"]


@skip_under_wine("Wine reports success, but makes no symbolic link.")
def test_a_pack_reads_nothing_outside_its_folder(pack, tmp_path):
    (tmp_path / "outside.toml").write_text(CARD, "utf-8")
    try:
        (pack / "more.toml").symlink_to(tmp_path / "outside.toml")
    except OSError as fault:
        if getattr(fault, "winerror", None) == 1314:
            pytest.skip("Windows lets only an administrator or a developer make a link.")
        raise
    assert "link out of the pack" in check_pack(pack)[0]


def test_the_wrong_folder_game_name_or_release_is_explained(pack, tmp_path):
    with pytest.raises(Unreadable, match="for startup, not life"):
        load_pack(pack, "life")
    with pytest.raises(Unreadable, match="already holds files"):
        new_pack("life", pack)
    assert "no such folder" in check_pack(tmp_path / "missing")[0]
    assert "not a pack" in check_pack(pack / "board.toml")[0]
    edit(pack / "pack.toml", "format = 2", "format = 3")
    assert "newer release" in check_pack(pack)[0]
    (pack / "spikes.toml").rename(pack / "spikes.toml.txt")
    assert 'Save it as plain text, "spikes.toml"' in check_pack(pack)[0]


def test_installed_packs_are_listed_by_game_and_a_broken_one_says_why(store):
    for game, name in (("life", "Family"), ("startup", "Class 4"), ("startup", "Torn")):
        new_pack(game, store.packs_folder / name)
    edit(store.packs_folder / "Torn/pack.toml", '"startup"', '"statrup"')
    sound, torn = store.packs("startup")
    assert (sound.name, sound.problem, torn.name) == ("Class 4", "", "Torn")
    assert 'Did you mean "startup"?' in torn.problem


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_field_is_documented(game):
    page = (Path(__file__).parents[3] / "docs/packs.md").read_text("utf-8")
    titles = (catalog.edition(game).words.name, "Wild rules")
    section = "".join(page.partition(f"## {title}")[2].partition("\n## ")[0] for title in titles)
    documented = {"id", "icon", *re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", section)))}
    records = msgspec.json.schema(catalog.find(game).content)["$defs"].values()
    assert {field for record in records for field in record["properties"]} - documented == set()
