"""The choice between Classic and Wild rules, and of the minigames in a Wild match."""

from functools import partial

from game import catalog
from game.arcade.listing import MINIGAMES
from game.core.book import WILD_IN_SHORT
from game.core.setup import Rules
from game.wild.minigames import EVEN_SKILL, TIMING, allowed
from language import in_a_row, tr
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, choice

_ICONS: dict[Rules, str] = {"classic": "📜", "wild": "🃏"}


def rule_names() -> dict[Rules, str]:
    return {"classic": tr("Classic"), "wild": tr("Wild")}


def _in_short(rules: Rules) -> str:
    return tr("Tricks, dilemmas and minigames") if rules == "wild" else tr("The game as printed")


def rules_side_by_side(app: App) -> list[Item]:
    items = []

    def pick(rules: Rules) -> None:
        app.launch.rules = rules
        app.say(tr("{rules} rules.", rules=rule_names()[rules]), interrupt=True)

    for rules, name in rule_names().items():
        is_chosen = rules == (app.launch.rules or "classic")
        item = Item(name, partial(pick, rules), icon=_ICONS[rules], id=f"rules:{rules}", across=2)
        item.group, item.value = tr("Rules"), tr("Chosen") if is_chosen else ""
        item.said = in_a_row(tr("{rules} rules.", rules=name), item.value, _in_short(rules))
        item.detail, item.tone = _in_short(rules), "accent" if is_chosen else "ink"
        items.append(item)
    return items


def rules_choice(app: App) -> Item:
    """For a screen with no room for both."""
    rules = app.launch.rules or "classic"
    item = choice(tr("Rules"), rule_names(), rules, partial(setattr, app.launch, "rules"), _ICONS[rules])
    item.id, item.why = "rules", in_a_row(tr("Classic is the game as printed."), tr(WILD_IN_SHORT))
    return item


def minigames_item(app: App) -> list[Item]:
    """Nothing under Classic rules."""
    opens = Item(tr("Minigames"), lambda: app.push(MinigameOptions(app)), icon="🕹️", id="minigames")
    return [opens] if app.launch.rules == "wild" else []


class MinigameOptions(Scene):
    frame = Frame.WIDE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._choices = app.launch.minigame_choices

    def heading(self) -> Heading:
        return Heading(tr("Minigames in breaks and duels"), "🕹️")

    def items(self) -> list[Item]:
        is_even = self._choices.get(EVEN_SKILL, "off")
        skills = {"off": tr("By their level"), "on": tr("All normal")}
        skill = choice(
            tr("Computers' skill"), skills, is_even, partial(self._choices.__setitem__, EVEN_SKILL), "🤖"
        )
        games = [self._switch(TIMING, tr("Games of timing"), "⏱️")]
        for id, listing in MINIGAMES.items():
            if listing.family == "sealed" or self._choices.get(TIMING) != "off":
                games.append(self._switch(id, *catalog.cover(id)))
        for item in games:
            item.across = 1 if self.app.canvas.tight else 2
        return [*games, skill, Item(tr("Done"), self.close, icon="✅", go=True, id="done")]

    def _switch(self, key: str, label: str, icon: str) -> Item:
        return Item(label, partial(self._flip, key), icon=icon, id=key, value=self._state_of(key))

    def _state_of(self, key: str) -> str:
        return tr("Left out") if self._choices.get(key) == "off" else tr("In")

    def _flip(self, key: str) -> None:
        if key in self._choices:
            del self._choices[key]
        elif allowed(self._choices | {key: "off"}):
            self._choices[key] = "off"
        else:
            self.app.play("refuse")
            self.app.remark(tr("Wild rules need a minigame that two can play. Leave one in."))
            return
        self.app.say(self._state_of(key), interrupt=True)
