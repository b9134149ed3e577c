"""A crawler is kept to the front page, the lessons and How to play."""

import re

import pytest


def is_allowed(rules, address):
    """As RFC 9309 has it: the longest pattern that matches decides."""
    matching = [
        (len(pattern), verdict == "Allow")
        for verdict, pattern in re.findall(r"(Allow|Disallow): (\S+)", rules)
        if re.match(pattern.replace("*", ".*"), address)
    ]
    return max(matching)[1]


@pytest.mark.parametrize(
    ("address", "is_wanted"),
    [
        ("/", True),
        ("/how-to-play/", True),
        ("/learn/", True),
        ("/learn/lessons/marks/", True),
        ("/learn/lessons/marks/?task=1&seed=2", False),
        ("/?pegs=5", False),
        ("/analysis/", False),
        ("/learn/puzzle/?turn=1122-1-0", False),
        ("/challenges/abc/", False),
    ],
)
def test_robots_txt_and_noindex_agree(guest, address, is_wanted):
    for_previews, for_the_rest = guest.get("/robots.txt").text.split("User-agent: *")
    assert is_allowed(for_previews, address)
    assert is_allowed(for_the_rest, address) == is_wanted
    assert ("noindex" not in guest.get(address).get("X-Robots-Tag", "")) == is_wanted
