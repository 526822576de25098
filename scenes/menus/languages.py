"""The choice of language and currency. Each language is named, and spoken, in itself."""

from collections.abc import Callable
from functools import partial

from language import in_a_row, joined, money, tr, trc
from language.catalogues import codes, language_called
from language.currencies import CURRENCIES
from language.current import Language, language, use, using
from language.voices import spoken_in
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.input.slots import numbered_name
from scenes.ui.items import Heading, Item, choice

ICON = "🌐"
_EXAMPLE = 1_500


def in_itself(code: str, words: Callable[[], str]) -> str:
    with using(language_called(code)):
        text = words()
    return text if code == language().code else spoken_in(code, text)


def name_of(code: str) -> str:
    return in_itself(code, lambda: trc("the name of your language, in itself", "English"))


def other_codes() -> list[str]:
    return [code for code in codes() if code != language().code]


def language_item(app: App) -> Item:
    """Someone who cannot read the present language must find it too."""
    names = [*map(name_of, other_codes())]
    item = Item(joined(" · ", names), lambda: app.push(LanguageMenu(app)), icon=ICON, id="language")
    item.said = in_a_row(*names, tr("Language and currency"))
    return item


def change_language(app: App, chosen: Language) -> None:
    """Only where no match and no lobby is open, as they hold their words."""
    numbers = {numbered_name(number): number for number in range(1, 8)}
    use(chosen)
    for slot in app.roster.people:
        if slot.player.name in numbers and not slot.player.profile:
            slot.change(name=numbered_name(numbers[slot.player.name]))
    app.seat(app.roster)
    for scene in (*app.stack, *(scene for own in app.seat_stacks for scene in own.scenes)):
        scene.refresh()


class LanguageMenu(Scene):
    def heading(self) -> Heading:
        return Heading(tr("Language"), ICON)

    def items(self) -> list[Item]:
        now = language()
        items = [
            Item(name_of(code), partial(self._pick, code), icon="✅" if code == now.code else ICON, id=code)
            for code in codes()
        ]
        names = {code: tr(currency.name) for code, currency in CURRENCIES.items()}
        currency = choice(tr("Currency"), names, now.currency, self._pick_currency, "🪙", money(_EXAMPLE))
        currency.id, currency.why = "currency", tr("It changes how money is written, and never an amount.")
        return [*items, currency, Item(tr("Done"), self.close, icon="✅", id="done")]

    def first_focus(self) -> str:
        return next(iter(other_codes()), language().code)

    def _pick(self, code: str) -> None:
        self.app.store.settings.language = code
        self.app.store.save_settings()
        change_language(self.app, language_called(code, language().currency))
        self.focus.go(len(codes()))
        self.announce()

    def _pick_currency(self, currency: str) -> None:
        self.app.store.settings.currency = currency
        self.app.store.save_settings()
        change_language(self.app, language_called(language().code, currency))
