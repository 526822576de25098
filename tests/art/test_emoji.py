from pathlib import Path

from art.emoji import emoji_in, is_shipped

ROOT = Path(__file__).parents[2]


def test_every_emoji_in_the_source_and_content_has_its_picture():
    files = [path for folder in ("game", "scenes", "art") for path in (ROOT / folder).rglob("*.*")]
    texts = (path.read_text("utf-8") for path in files if path.suffix in (".py", ".toml"))
    used = {emoji for text in texts for emoji in emoji_in(text)}
    assert len(used) > 300
    assert [emoji for emoji in used if not is_shipped(emoji)] == []
