"""What the scripts need to know of the page. They hold no sentence of their own."""

import json
from string import ascii_lowercase

from django import template
from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from games.engine import COLORS, to_keys
from games.web.wording import cache_by_language, color_name, vocabulary

register = template.Library()

_ON_EVERY_PAGE = {
    "copied": _("Copied."),
    "selected": _("The text is selected. Copy it from there."),
    "stale": _("This page no longer updates. Reload it."),
    "offline": _("No connection. Trying again…"),
}
_ON_A_BOARD = {
    "hole": _("Hole %(number)s: %(color)s %(key)s"),
    "heldHole": _("Hole %(number)s: %(color)s %(key)s, held"),
    "emptyHole": _("Hole %(number)s: empty"),
    "crossedOut": _("%(color)s %(key)s, crossed out"),
    "nothingToHold": _("Place a peg, then hold it for the next row."),
    "noting": _("Cross out colors, or first tap one hole. Press Notes again to stop."),
    "notingPlace": _("Cross out colors for place %(number)s alone."),
    "place": _("Place %(number)s: %(colors)s"),
    "rowFull": _("The row is full. Choose a hole to change it."),
    "nothingToFill": _("Place a peg, and Fill will repeat its color."),
    "noRepeats": _("This game allows no repeats."),
    "tooManyPegs": _("You typed too many pegs."),
    "unfinishedName": _("“%(word)s” is not a whole color name."),
    "fillKey": _("F is not a color: it fills the empty holes."),
    "notInGame": _("%(color)s is not in this game. The colors are %(colors)s."),
    "notAColor": _("“%(word)s” is not a color here. The colors are %(colors)s."),
    "unclearLetter": _("“%(letter)s” could be %(colors)s. Type the color’s name or its number."),
    "checkRow": _("Check the row, then send it again."),
    "emptyHoles": _("Put a peg in every hole first."),
    "repeat": _("You already played this in row %(number)s"),
    "slow": _("Still sending. The connection is slow."),
    "hadArrived": _("Another guess had arrived first. This row is kept, and not yet played."),
    "rowKept": _("Your row is kept: try again."),
    "rowWaits": _("Your row is kept, and is sent when the connection is back."),
    "rulesKept": _("The board still shows the earlier rules: choose again."),
    "tryAgain": _("Try again in a moment."),
    "guestLost": _(
        "This browser has lost the cookie that kept your games as a guest. <a>Start a new game</a>."
    ),
    "cardGone": _("This device no longer has your card. <a>Type your card</a> to go on."),
    "loggedOut": _("You are no longer logged in. <a>Log in</a> to go on."),
    "cookiesLost": _(
        "This page has lost its cookies. <a>Reload it</a> to go on, "
        "and check that cookies are allowed."
    ),
    "tooManyRequests": _("Too many requests."),
    "unavailable": _("The server is unavailable."),
    "serverFault": _("The server has a problem."),
    "noAnswer": _("No answer from the server."),
}


_HTMX = {
    # The page's policy allows no inline code or style.
    "allowEval": False,
    "allowScriptTags": False,
    "includeIndicatorStyles": False,
    # Back must never show a stale board.
    "historyEnabled": False,
    "attributesToSettle": [],
    "defaultSettleDelay": 0,
    "timeout": 10_000,
    # A refused move comes with the board as it now stands.
    "responseHandling": [
        {"code": "204", "swap": False},
        {"code": "2..|409|422", "swap": True},
        {"code": "...", "swap": False},
    ],
}


@register.simple_tag
def htmx_config() -> str:
    return json.dumps(_HTMX)


@register.simple_tag
@cache_by_language
def script_words(*, on_a_board: bool = False) -> SafeString:
    return json_script(_ON_EVERY_PAGE | (_ON_A_BOARD if on_a_board else {}), "words")


@register.simple_tag
@cache_by_language
def spellings(colors: int) -> str:
    """The keys that words, emoji and letters stand for, so that a script can preview a code."""
    words = vocabulary()
    letters = sorted({*ascii_lowercase, *(word[0] for word in words.spellings)})
    initials = {letter: words.meanings(letter, colors) for letter in letters}
    return json.dumps(
        {
            "colors": {color.key: color_name(peg) for peg, color in enumerate(COLORS)},
            "names": {word: COLORS[peg].key for word, peg in words.spellings.items()},
            "initials": {
                letter: to_keys(tuple(pegs))
                for letter, pegs in initials.items()
                if pegs and pegs[0] < colors
            },
            "fillers": sorted(words.fillers),
        },
        ensure_ascii=False,
    )
