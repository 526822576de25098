"""The example in the scripting page runs, and prints what the page says."""

import re
from pathlib import Path

PAGE = (Path(__file__).parent.parent / "docs" / "scripting.md").read_text("utf-8")


def test_the_example_prints_what_the_page_says(tmp_path, monkeypatch, capsys):
    blocks = dict(re.findall(r"^```(\w+)\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL))
    monkeypatch.chdir(tmp_path)
    exec(compile(blocks["python"], "docs/scripting.md", "exec"), {})
    assert capsys.readouterr().out == blocks["text"]
