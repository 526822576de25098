"""A language changes words and never a result: in logs, in saves and in packs."""

import json
import re

import msgspec
import pytest

from game import catalog
from game.bots.players import decide
from game.core.seats import read_seats
from game.core.setup import Setup, choosing
from game.records.packs import check_pack, load_pack
from game.records.sitting import Sitting
from game.records.store import Store
from language.catalogues import language_called
from language.current import using
from main import main
from tests.spanish import speaking_spanish

SEATS = read_seats("Ann,Bo,cpu")
_ID = re.compile(r"[a-z0-9_.:/-]*")
_WORDS = {"text", "said", "brief", "why", "title", "card", "label", "value", "detail", "section", "question"}


def begun(edition, store=None):
    rules = choosing("wild") if edition.game.id in catalog.GAMES else {}
    sitting = Sitting.new(edition, Setup(SEATS, rounds=10, choices=rules), 5)
    lines = []
    sitting.listeners.append(lines.append)
    if store:
        store.keep(sitting)
    sitting.begin()
    return sitting, lines


def play(sitting, answers=10_000):
    while answers and (decision := sitting.match.decision):
        sitting.answer(decision.seat, decide(sitting.match, "cpu:normal"))
        answers -= 1
    return sitting


def without_words(value, key=""):
    if isinstance(value, dict):
        return {name: without_words(each, name) for name, each in value.items() if name != "match"}
    if isinstance(value, list):
        return [without_words(each, key) for each in value]
    return "" if isinstance(value, str) and (key in _WORDS or not _ID.fullmatch(value)) else value


def logged(game):
    sitting, lines = begun(catalog.edition(game))
    play(sitting)
    return json.loads(msgspec.json.encode(lines))


@pytest.mark.parametrize("game", (*catalog.GAMES, *catalog.PARTY_ROUNDS))
def test_the_logs_fields_ids_and_figures_are_the_same(game):
    english = logged(game)
    with speaking_spanish():
        spanish = logged(game)
    assert spanish != english
    for ours, theirs in zip(english, spanish, strict=True):
        assert without_words(ours) == without_words(theirs)


def test_a_simulations_json_is_the_same_and_its_workers_log_in_the_language(capsys, tmp_path):
    command = ["simulate", "startup", "--seats=cpu,cpu", "--matches=2", "--seed=1", "--rounds=2", "--json"]
    assert main([*command, "--jobs", "1"]) == 0
    english, log = capsys.readouterr().out, tmp_path / "log"
    assert main([*command, "--jobs", "2", "--log", str(log), "--language", "es", "--currency", "eur"]) == 0
    assert capsys.readouterr().out == english
    assert "€" in log.read_text("utf-8") and " euros" in log.read_text("utf-8")


@pytest.mark.parametrize("game", catalog.GAMES)
@pytest.mark.parametrize(("first", "then"), [("en", "es"), ("es", "en")])
def test_a_saved_match_continues_in_another_language(tmp_path, game, first, then):
    with using(language_called(first)):
        store = Store(tmp_path)
        store.save(play(begun(catalog.edition(game), store)[0], 30))
        store.close()
    with using(language_called(then, "EUR")):
        store = Store(tmp_path)
        continued = store.resume()
        store.close()
        throughout = play(begun(catalog.edition(game))[0], 30)
        assert continued.teller.prompt() == throughout.teller.prompt()
        assert continued.board == continued.opening.board == throughout.board
        assert continued.history == throughout.history
        continued.begin()
        assert play(continued).end_line() == play(throughout).end_line()


@pytest.fixture
def pack(tmp_path):
    (folder := tmp_path / "family").mkdir()
    (folder / "pack.toml").write_text('format = 2\ngame = "startup"\nname = "Family"\n', "utf-8")
    (folder / "own.toml").write_text(
        '[[spikes]]\nid = "a"\nicon = "👴"\ntitle = "Grandpa invests"\ntext = "He is proud."\ncash = 1\n',
        "utf-8",
    )
    (folder / "words.toml").write_text('[events."first/highest"]\ntext = "Go, {name}!"\n', "utf-8")
    return folder


def words_of(edition):
    card = edition.content.spikes[0]
    return card.title, card.text, edition.words.events["first/highest"].text, edition.words.name


def test_a_pack_with_no_translation_keeps_its_own_words(pack):
    with speaking_spanish():
        assert words_of(load_pack(pack)) == (
            "Grandpa invests",
            "He is proud.",
            "Go, {name}!",
            "Manía Startup",
        )


def test_a_packs_translation_is_saved_with_the_match(pack, tmp_path):
    (pack / "es.toml").write_text(
        '[translation.es]\n"Grandpa invests" = "Invierte el abuelo"\n"Go, {name}!" = "¡Dale, {name}!"\n',
        "utf-8",
    )
    store = Store(tmp_path / "data")
    edition = load_pack(pack)
    assert words_of(edition)[0] == "Grandpa invests"
    store.save(begun(edition, store)[0])
    with speaking_spanish():
        spanish = ("Invierte el abuelo", "He is proud.", "¡Dale, {name}!", "Manía Startup")
        assert words_of(store.resume().match.edition) == spanish
        assert words_of(catalog.edition_with(edition, "startup")) == spanish
    store.close()


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('[translation.es]\n"Go, {name}!" = "¡Dale, {nombre}!"', "placeholders differ"),
        ('[translation.es]\n"Grandpa invest" = "x"', 'Did you mean "Grandpa invests"'),
        ('[translation.spanish]\n"Grandpa invests" = "x"', "It has en and es"),
    ],
)
def test_a_bad_translation_is_named_and_does_not_stop_its_pack(pack, text, named):
    (pack / "es.toml").write_text(text, "utf-8")
    warnings = []
    assert check_pack(pack, warnings.append) == []
    assert len(warnings) == 1 and "es.toml" in warnings[0] and named in warnings[0]
    with speaking_spanish():
        assert words_of(load_pack(pack))[:3] == ("Grandpa invests", "He is proud.", "Go, {name}!")


@pytest.mark.parametrize("text", ["translation = 1", "[translation]\nes = []", "[translation.es]\na = 1"])
def test_a_translation_of_the_wrong_shape_is_refused(pack, text):
    (pack / "es.toml").write_text(text, "utf-8")
    assert "es.toml" in check_pack(pack)[0]
