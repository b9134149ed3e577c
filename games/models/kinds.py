"""The kinds of game, and all that differs between them once a game has started."""

from enum import StrEnum
from typing import NamedTuple, Self


class Traits(NamedTuple):
    """The texts may name {rules}, {opponent}, {day}, {level} and {score}."""

    heading: str = "{rules}"
    note: str = ""
    """What a list of games says about it."""
    makers_heading: str = "{rules}"
    makers_note: str = ""
    next_label: str = "Play again"
    next_route: str = ""
    """The page that follows it. A game of a challenge or a match leads back to that instead."""
    shared_as: str = ""
    """What follows its name in the text that is shared."""
    has_hints: bool = False
    is_counted: bool = True
    can_pass_on: bool = False
    """Whether its breaker may challenge a friend to the code, which no one else has met."""
    offers_rules: bool = False
    """Whether its heading is the button for other rules, and the front page shows it."""
    is_devious: bool = False
    """Whether its code is replaced before each guess, by one that leaves the most codes."""


_SOLO = Traits(has_hints=True, can_pass_on=True, offers_rules=True)
_DEVIOUS = Traits("Devious {rules}", "Devious maker", has_hints=True, offers_rules=True)
_DAILY = Traits("Daily, {day}", "Daily", next_label="Results and share")
_LATE_DAILY = _DAILY._replace(
    heading="Late daily, {day}", note="Late daily of {day}", shared_as=" (late)"
)
_PRACTICE = Traits("Practice", "Practice", has_hints=True, is_counted=False)
_CHALLENGE = Traits("{opponent}’s code", "Challenge from {opponent}", next_label="All results")
_MATCH = "You {score} {opponent}", "Match with {opponent}"


class Kind(StrEnum):
    SOLO = "solo", _SOLO
    DEVIOUS = "devious", _DEVIOUS._replace(is_devious=True, shared_as=" (devious)")
    HAND_OVER = "hand_over", _PRACTICE._replace(next_label="Set a new code", next_route="hand_over")
    COMPUTER = "computer", Traits(makers_note="Your code, {level} computer", next_route="computer")
    CHALLENGE = "challenge", _CHALLENGE._replace(makers_note="Your challenge, {opponent}")
    DAILY = "daily", _DAILY
    LATE_DAILY = "late_daily", _LATE_DAILY
    MATCH = "match", Traits(*_MATCH, *_MATCH, next_label="Next game")
    # A game whose code turned out, when a guest logged in, to be known to the account.
    SECOND_GO = "second_go", _PRACTICE

    traits: Traits

    def __new__(cls, key: str, traits: Traits = _SOLO) -> Self:
        kind = str.__new__(cls, key)
        kind._value_, kind.traits = key, traits
        return kind

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


def kind_choices() -> list[tuple[str, str]]:
    """A function, so that a new kind needs no migration."""
    return [(kind.value, kind.label) for kind in Kind]
