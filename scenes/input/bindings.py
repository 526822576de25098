"""Which control does what on one device, changed only in ways that leave it playable."""

from collections.abc import Mapping

from scenes.input.layouts import Layout
from scenes.input.signals import ESSENTIAL, Action

Stored = dict[str, dict[str, str]]


class Bindings:
    """A view of one entry in the stored settings, which it changes in place."""

    def __init__(self, stored: Stored, key: str, layout: Layout, model: str = "") -> None:
        """Older settings have one entry for all the pads of a `model`. It holds until a pad has its own."""
        self._stored = stored
        self._key = key
        self._model = model
        self.layout = layout

    @property
    def entry(self) -> Mapping[str, str]:
        return self._stored.get(self._key, self._stored.get(self._model, {}))

    @property
    def actions(self) -> Mapping[str, Action]:
        """Control to action. A stored mapping that would lock the player out gives way to the defaults."""
        if not self.entry:
            return self.layout.defaults
        own = {
            control: Action(action)
            for control, action in self.entry.items()
            if action in list(Action) and self.layout.glyph(control)
        }
        # One bad value in the settings costs one action its control, and need not cost the whole mapping.
        if len(lost := set(ESSENTIAL) - set(own.values())) == 1:
            own |= {
                key: bound for key, bound in self.layout.defaults.items() if bound in lost and key not in own
            }
        return own if own and self._playable(own) else self.layout.defaults

    def controls(self, action: Action) -> list[str]:
        return [control for control, bound in self.actions.items() if bound is action]

    def bind(self, control: str, action: Action) -> bool:
        """Make this the action's first control. An action that loses its last one gets one in exchange.

        Returns False, and changes nothing, when an essential action would be left with none.
        """
        displaced = self.actions.get(control)
        actions = {control: action} | {key: bound for key, bound in self.actions.items() if key != control}
        if displaced and displaced not in actions.values() and (spare := self.controls(action)):
            actions[spare[0]] = displaced
        return self._keep(actions)

    def unbind(self, control: str) -> bool:
        """Make a control do nothing, unless it is the last one for an essential action."""
        return self._keep({key: bound for key, bound in self.actions.items() if key != control})

    def reset(self) -> None:
        if self._model in self._stored:
            self._stored[self._key] = {}
        else:
            self._stored.pop(self._key, None)

    def _playable(self, actions: Mapping[str, Action]) -> bool:
        return set(ESSENTIAL) & set(self.layout.defaults.values()) <= set(actions.values())

    def _keep(self, actions: Mapping[str, Action]) -> bool:
        if not self._playable(actions):
            return False
        self._stored[self._key] = {control: action.value for control, action in actions.items()}
        return True
