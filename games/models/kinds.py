"""The kinds of game, and all that differs between them once a game has started."""

from enum import StrEnum
from typing import NamedTuple, Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise


class Traits(NamedTuple):
    """The texts may name %(rules)s, %(name)s, %(day)s and %(level)s."""

    heading: StrOrPromise = "%(rules)s"
    note: StrOrPromise = ""
    """What a list of games says about it."""
    makers_heading: StrOrPromise = "%(rules)s"
    makers_note: StrOrPromise = ""
    next_label: StrOrPromise = _("Play again")
    next_opponent: str = ""
    """For a game from before 1.3 that would now be part of a match: whom to play next."""
    shared_as: StrOrPromise = ""
    """What follows its name in the text that is shared."""
    has_hints: bool = False
    is_counted: bool = True
    can_pass_on: bool = False
    """Whether its breaker may challenge a friend to the code, which no one else has met."""
    offers_rules: bool = False
    """Whether its heading is the button for other rules, and the front page shows it."""
    is_devious: bool = False
    """Whether its code is replaced before each guess, by one that leaves the most codes."""
    is_guided: bool = False
    """Whether each peg shows its own mark. The coach goes by the counts alone, so it keeps out."""


_SOLO = Traits(has_hints=True, can_pass_on=True, offers_rules=True)
_DEVIOUS = Traits(_("Devious %(rules)s"), _("Devious maker"), has_hints=True, offers_rules=True)
_DAILY = Traits(_("Daily, %(day)s"), pgettext_lazy("kind of game", "Daily"))
_LATE_DAILY = _DAILY._replace(
    heading=_("Late daily, %(day)s"), note=_("Late daily of %(day)s"), shared_as=_("(late)")
)
_PRACTICE = Traits(_("Practice"), _("Practice"), has_hints=True, is_counted=False)
_GUIDED = Traits(
    _("Guided %(rules)s"), _("Guided"), is_counted=False, offers_rules=True, is_guided=True
)
_CHALLENGE = Traits(_("%(name)s’s code"), _("Challenge from %(name)s"), next_label=_("All results"))
_MATCH = Traits(note=_("Match with %(name)s"))


class Kind(StrEnum):
    SOLO = "solo", _SOLO
    DEVIOUS = "devious", _DEVIOUS._replace(is_devious=True, shared_as=_("(devious)"))
    GUIDED = "guided", _GUIDED
    HAND_OVER = "hand_over", _PRACTICE._replace(next_opponent="screen")
    COMPUTER = (
        "computer",
        Traits(makers_note=_("Your code, against %(level)s"), next_opponent="computer"),
    )
    CHALLENGE = "challenge", _CHALLENGE._replace(makers_note=_("Your challenge, %(name)s"))
    DAILY = "daily", _DAILY
    LATE_DAILY = "late_daily", _LATE_DAILY
    MATCH = "match", _MATCH._replace(makers_note=_MATCH.note)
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
