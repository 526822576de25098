from types import SimpleNamespace

import pytest


class Backend:
    speaking = False

    def __init__(self, features):
        self.features = features
        self.rate, self.volume, self.heard = 0.5, 0.5, []

    def output(self, text):
        self.heard.append(text)


@pytest.fixture
def install(monkeypatch):
    """Gives prism these backends and no others, best first."""
    prism = pytest.importorskip("prism", reason="prismatoid has no wheel for this system")
    features = prism.BackendFeatures(supports_output=True, supports_is_speaking=True)
    monkeypatch.setattr("sounds.engines._Prism.WARM_UP_SECONDS", 0)
    monkeypatch.setattr("shutil.which", lambda program: None)

    def install(*names, opening=lambda: None):
        backends = {name: Backend(features) for name in names}
        context = SimpleNamespace(
            backends_count=len(names),
            id_of=names.__getitem__,
            name_of=str,
            create=lambda name: opening() or backends[name],
        )
        monkeypatch.setattr(prism, "Context", lambda: context)
        return backends

    return install
