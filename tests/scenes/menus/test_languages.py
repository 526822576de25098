"""Choosing a language and a currency: on the first screen, in the settings and on the command line."""

import pytest

from game.records.store import Store
from language.current import language
from main import main
from scenes.app.engine import Engine
from scenes.menus.languages import LanguageMenu
from tests.spanish import english_in, speaking_spanish


@pytest.mark.access("say.all")
def test_the_first_screen_says_in_spanish_how_to_get_spanish_and_that_works(sit):
    couch = sit(welcomed=False)
    said = []
    couch.ear()
    couch.app.narrator.monitors.append(lambda each: said.append((each.language, each.text)))
    couch.open_title()
    assert [code for code, _ in said] == ["", "es"] and said[1][1].startswith("Para jugar en español")
    assert said[1][1] in couch.heard[-1]
    couch.press("a", "up")
    assert ("es", "Español") in said and couch.screen.focused.label == "Español"
    couch.press("a", "a")
    assert language().code == "es" and couch.app.roster.players[0].name == "Persona 1"
    assert english_in(couch.heard[-1]) == []
    couch.press("right", "b", "a")
    assert english_in(" ".join(couch.labels)) == []
    settings = sit().store.settings
    assert (settings.language, settings.currency) == ("es", "EUR")


def test_the_language_is_changed_at_the_title_and_not_in_a_match(sit):
    couch = sit().open_title()
    couch.choose("settings", "language", "es")
    couch.press("b", "b")
    assert "Nueva partida" in couch.labels
    couch.open_match("startup")
    couch.app.navigation.open_settings()
    couch.choose("language")
    assert not isinstance(couch.top, LanguageMenu) and couch.top.focused.blocked


def test_a_visitors_language_lasts_for_their_visit(sit):
    couch = sit(kiosk=True)
    couch.press("a", "up", "a", "a")
    assert language().code == "es"
    couch.kiosk.attract()
    assert language().code == "en"


def test_the_pads_keyboard_has_the_languages_letters(sit):
    with speaking_spanish():
        couch = sit(welcomed=False).open_title()
        couch.press("a", "down")
        couch.choose("name", "type")
        assert "".join(couch.labels[14:17]) == "NÑO"


@pytest.mark.parametrize(
    ("system", "stored", "options", "chosen"),
    [
        ("es_ES.UTF-8", "", "", ("es", "EUR")),
        ("es_MX.UTF-8", "", "", ("es", "MXN")),
        ("fr_FR.UTF-8", "", "", ("en", "EUR")),
        ("C", "", "", ("en", "USD")),
        ("es_ES.UTF-8", "en", "", ("en", "EUR")),
        ("es_ES.UTF-8", "tlh", "", ("es", "EUR")),
        ("en_US.UTF-8", "en", "--language es --currency GBP", ("es", "GBP")),
    ],
)
def test_the_window_starts_in_the_systems_language(tmp_path, monkeypatch, system, stored, options, chosen):
    monkeypatch.delenv("LC_MESSAGES")
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: _as_sdl_gives(system))
    (tmp_path / "settings.json").write_text(f'{{"format": 1, "language": "{stored}"}}', "utf-8")
    seen = []
    monkeypatch.setattr(Engine, "pump", lambda app: (seen.append(language()), app.quit()))
    assert main(["--mute", "--data-dir", str(tmp_path), *options.split()]) == 0
    assert (seen[0].code, seen[0].currency) == chosen
    store = Store(tmp_path)
    store.close()
    assert store.settings.language == stored


def _as_sdl_gives(system):
    code, _, country = system.partition(".")[0].partition("_")
    return [{"language": code, "country": country}] if country else []


def test_the_terminal_follows_the_settings_and_never_the_system(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    for settings, said in (("", "There is no unfinished"), (', "language": "es"', "No hay ninguna")):
        (tmp_path / "settings.json").write_text(f'{{"format": 1{settings}}}', "utf-8")
        with pytest.raises(SystemExit) as exit:
            main(["continue", "--text", "--data-dir", str(tmp_path)])
        assert exit.value.code == 2 and said in capsys.readouterr().err
