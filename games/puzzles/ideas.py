"""What the ideas are called. Their lessons have the same titles."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.solver.ideas import Idea

IDEA_TITLES = {
    Idea.NO_MARKS: _("A row with no marks"),
    Idea.NO_BLACKS: _("No black marks"),
    Idea.COUNT: _("Count a color"),
    Idea.LAST_LEFT: _("The last one left"),
    Idea.USED_UP: _("Marks that are used up"),
    Idea.NO_WHITES: _("No white marks"),
    Idea.COMPARE: _("Compare two rows"),
    Idea.FITS: _("Build a code that fits"),
    Idea.SUPPOSE: _("Suppose, and check"),
}


def titled(ideas: Iterable[Idea]) -> list[tuple[Idea, StrOrPromise]]:
    return [(idea, IDEA_TITLES[idea]) for idea in ideas]
