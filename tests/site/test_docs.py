import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>>" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_examples_run(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


def test_links_lead_somewhere():
    link = re.compile(r"\]\((?!https?:|#)([^)#]+)")
    targets = [page.parent / to for page in PAGES for to in link.findall(page.read_text("utf-8"))]
    assert targets
    assert [target for target in targets if not target.exists()] == []


def test_commands_can_be_pasted():
    blocks = [re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL) for page in PAGES]
    # An interactive zsh takes # for an argument, and PowerShell 5.1 has no &&.
    assert [block for page in blocks for block in page if "#" in block or "&&" in block] == []
    play, test = blocks[0][:2]
    assert play.count("\n") == test.count("\n") == 1
    assert "--no-dev" in play
