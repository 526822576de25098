import runpy
from pathlib import Path

uncredited = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "credited.py"))["uncredited"]


def test_a_new_library_is_noticed_even_inside_a_credited_package(tmp_path):
    known = [
        "pygame/portmidi.dll",
        "pygame/base.cp311-win_amd64.pyd",
        "libogg-15db22d2.so.0.8.6",
        "notes.txt",
    ]
    new = ["pygame/libmodplug-1.DLL", "pygame_ce.libs/libavif-0c3b7151.so.16.1"]
    for name in known + new:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert uncredited(tmp_path) == new
