"""The Spanish catalogue, the tool that keeps it, and what becomes of a bad entry."""

import shutil

import pytest

from game import catalog
from game.core.content import own_edition
from game.core.prose import texts_in
from game.core.sentences import Sentences
from language import catalogues, listed, money, percent, short_money, spoken, tr, trn
from language.catalogues import language_called, nearest
from language.current import using
from language.placeholders import placeholder_fault
from tests.spanish import english_in, speaking_spanish
from tools import translations


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The tool works on two small parts, away from the repository."""
    parts = {name: translations.english()[name] for name in ("core", "midlife")}
    parts["program"] = translations.Catalog()
    parts["program"].add("{name} joins.")
    parts["program"].add(("{count} round", "{count} rounds"))
    monkeypatch.setattr(translations, "english", lambda: parts)
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    return tmp_path


def translate(code, part, english, theirs):
    entries = translations.read(code, part)
    for entry in entries:
        if english in (entry.id, entry.id[:1] and entry.id[0]):
            entry.string = theirs
    translations.write(code, part, entries)


def test_spanish_lacks_nothing(capsys):
    assert translations.main(["check", "es"]) == 0, capsys.readouterr().out


def test_english_is_found():
    assert english_in("Ann gira the wheel, y gana 5 €.", ["Ann"]) == ["the", "wheel"]


@pytest.mark.parametrize("game", catalog.EVERY_GAME)
def test_a_game_holds_no_english(game):
    with speaking_spanish():
        edition = catalog.edition(game)
    ours = own_edition(catalog.find(game))
    pairs = zip(texts_in((ours.content, ours.words)), texts_in((edition.content, edition.words)), strict=True)
    same = [english for english, spanish in pairs if english == spanish and " the " in english]
    assert same == [] and edition.words.name != ours.words.name


@pytest.mark.parametrize(
    ("currency", "amount", "shown", "said"),
    [
        ("EUR", 1, "1 €", "1 euro"),
        ("EUR", -50_000, "-50.000 €", "menos 50.000 euros"),
        ("EUR", 1_000_000, "1.000.000 €", "1 millón de euros"),
        ("USD", 1_500_000, "1.500.000 $", "1,5 millones de dólares"),
        ("MXN", 200, "200 $", "200 pesos"),
    ],
)
def test_money_follows_the_language_and_the_currency(currency, amount, shown, said):
    with speaking_spanish(currency):
        assert (money(amount), spoken(money(amount))) == (shown.replace(" ", "\xa0"), said)


def test_so_do_shares_axes_and_lists():
    with speaking_spanish():
        assert (percent(12), spoken(percent(12))) == ("12\xa0%", "12 por ciento")
        assert short_money(-1_500_000) == "-1,5M€"
        lists = [listed(["Ana", name]) for name in ("Bo", "Idris", "Hielo")]
        assert [*lists, listed("78", either=True)] == ["Ana y Bo", "Ana e Idris", "Ana y Hielo", "7 u 8"]
    with using(language_called("en", "GBP")):
        assert (money(2_000_000), spoken(money(2_000_000))) == ("£2,000,000", "2 million pounds")


@pytest.mark.parametrize(
    ("wanted", "code"), [("ES", "es"), ("es-MX", "es"), ("es_ES.UTF-8", "es"), ("fr", "")]
)
def test_the_nearest_language(wanted, code):
    assert nearest(wanted) == code


@pytest.mark.parametrize(
    ("theirs", "fault"),
    [
        ("{n:hijo|hijos} de {name}[[ por {fee:money}]]", ""),
        ("{name}: {n}[[, {fee:money}]]", ""),
        ("{nombre}: {n}[[, {fee:money}]]", "cannot have {nombre}"),
        ("{name}: {n}[[, {fee:dinero}]]", "cannot have {fee:dinero}"),
        ("{n}[[, {fee:money}]]", "lacks {name}"),
        ("{name: {n}[[, {fee:money}]]", "curly bracket"),
        ("{name}: {n}[[, {fee:money}", "do not pair up"),
        ("{name}: {n}, {fee:money}", "hold other placeholders"),
        ("{name}: {n:a|b|c}[[, {fee:money}]]", "needs 2 plural forms"),
    ],
)
def test_a_placeholders_fault_is_named(theirs, fault):
    found = placeholder_fault("{name} has {n:child|children}[[ for {fee:money}]]", theirs, 2)
    assert fault in found and bool(fault) == bool(found)


def test_a_new_language_is_english_until_it_is_translated(folder, capsys):
    assert translations.main(["new", "pl"]) == 0
    assert catalogues.codes() == ["en", "pl"]
    translate("pl", "program", "{count} round", ("{count} runda", "{count} rundy", "{count} rund"))
    translate("pl", "core", "Led for {n:round|rounds}.", "{n:runda|rundy|rund}")
    translations.main(["update", "pl"])
    with using(language_called("pl")):
        assert [trn("{count} round", "{count} rounds", n) for n in (1, 3, 5)] == [
            "1 runda",
            "3 rundy",
            "5 rund",
        ]
        assert Sentences({}, ()).shown("{n:runda|rundy|rund}, {n:day|days}", {"n": 3}) == "3 rundy, 3 days"
        assert tr("{name} joins.", name="Ola") == "Ola joins."
    assert translations.main(["check", "pl"]) == 1
    assert "missing: '{name} joins.'" in capsys.readouterr().out


def test_a_broken_entry_is_reported_and_falls_back_alone(folder, capsys):
    translations.main(["new", "fr"])
    phrases = catalog.edition("midlife").content.hypnosis.phrases
    translate("fr", "program", "{name} joins.", "{nom} arrive.")
    translate("fr", "program", "{count} round", ("{count} tour", ""))
    translate("fr", "core", "{name} goes first.", "{name:money} commence.")
    translate("fr", "midlife", phrases[0].text, "Bla " * 100)
    translate("fr", "midlife", phrases[1].text, "Et alors ?")
    translations.main(["update", "fr"])
    with (folder / "fr" / "core.po").open("a", encoding="utf-8") as file:
        file.write('\nmsgid "Gone"\nmsgstr "Parti"\n')
    with using(language_called("fr")):
        edition = catalog.edition("midlife")
        assert tr("{name} joins.", name="Zoé") == "Zoé joins."
        assert trn("{count} round", "{count} rounds", 2) == "2 rounds"
    assert edition.words.events["first/picked"].text == "{name} goes first."
    assert [each.text for each in edition.content.hypnosis.phrases[:2]] == [phrases[0].text, "Et alors ?"]
    assert translations.main(["check", "fr"]) == 1
    kinds = {line.split(": ")[1] for line in capsys.readouterr().out.splitlines() if line.startswith("fr/")}
    assert kinds == {"missing", "placeholders", "plural forms", "refused", "stale"}


def test_a_reworded_entry_is_stale(folder, capsys):
    translations.main(["new", "de"])
    translate("de", "program", "{name} joins.", "{name} spielt mit.")
    translations.english()["program"].delete("{name} joins.")
    translations.english()["program"].add("{name} joins in.")
    translations.main(["update", "de"])
    translations.main(["check", "de"])
    assert "stale: its English has changed: '{name} joins in.'" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "named"), [("new xx", "not a language"), ("check it", "new it"), ("new es", "already")]
)
def test_the_tool_refuses_in_one_line(folder, capsys, command, named):
    shutil.copytree(translations.ROOT / "translations" / "es", folder / "es")
    assert translations.main(command.split()) == 2
    assert named in (said := capsys.readouterr().err) and said.count("\n") == 1
