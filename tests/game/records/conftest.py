import pytest

from game.records.packs import new_pack
from game.records.store import Store


@pytest.fixture
def launch(tmp_path):
    """Starts another copy of the game on one data folder, once the earlier ones have written everything."""
    stores = []

    def start():
        for store in stores:
            store.close()
        stores.append(Store(tmp_path / "data"))
        return stores[-1]

    yield start
    for store in stores:
        store.close()


@pytest.fixture
def store(launch):
    return launch()


@pytest.fixture
def pack(tmp_path):
    new_pack("startup", tmp_path / "Our pack")
    return tmp_path / "Our pack"
