"""A small pack, and the ways in which it is sent."""

import zipfile

MANIFEST = b'format = 2\ngame = "startup"\nname = "Family"\n'
CARDS = (
    '[[spikes]]\nid = "aunt"\nicon = "\\u2615"\ntitle = "Тётя Zoë"\ntext = "She invests."\ncash = 40_000\n'
).encode()
FAMILY = {"pack.toml": MANIFEST, "cards.toml": CARDS}


def zip_of(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return path


def folder_of(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data)
    return path
