"""Why a guess got its grade, for the review and for training."""

from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext, ngettext, pgettext_lazy

from games.engine import Code
from games.solver import Grade, Verdict
from games.web.wording import describe_misfit, figure, joined, rough_figure

_GRADES = {
    Grade.BEST: (pgettext_lazy("grade of a guess", "Best"), "good"),
    Grade.GOOD: (pgettext_lazy("grade of a guess", "Good"), ""),
    Grade.LOOSE: (pgettext_lazy("grade of a guess", "Loose"), "fair"),
    Grade.COSTLY: (pgettext_lazy("grade of a guess", "Costly"), "bad"),
}


class VerdictView(NamedTuple):
    grade: str
    tone: str
    reasons: list[str]
    """The first can stand alone, and does not give the better guess away."""
    better: Code | None
    better_label: str
    is_exact: bool


def present_verdict(verdict: Verdict) -> VerdictView:
    is_best = verdict.grade is Grade.BEST
    reasons = [_praise(verdict) if is_best else _comparison(verdict)]
    if verdict.grade is Grade.GOOD and verdict.played.misfit:
        reasons.insert(0, _why_good_though_it_cannot_win(verdict))
    elif not is_best and (misfit := verdict.played.misfit):
        reasons.insert(0 if ignored_the_marks(verdict) else 1, describe_misfit(misfit))
    label = gettext("The only code that fit:") if verdict.codes == 1 else gettext("A better guess:")
    better = None if is_best else verdict.best.guess
    grade, tone = _GRADES[verdict.grade]
    return VerdictView(str(grade), tone, reasons, better, label, verdict.is_exact)


def ignored_the_marks(verdict: Verdict) -> bool:
    """Whether it was weak, and did not fit where a best guess does."""
    return not verdict.grade.is_sound and bool(verdict.played.misfit and not verdict.best.misfit)


def _why_good_though_it_cannot_win(verdict: Verdict) -> str:
    return ngettext(
        "It cannot win, but it is still a good guess: "
        "it can get %(count)s answer, which helps to tell the codes apart.",
        "It cannot win, but it is still a good guess: "
        "it can get %(count)s different answers, which helps to tell the codes apart.",
        verdict.played.replies,
    ) % {"count": verdict.played.replies}


def _praise(verdict: Verdict) -> str:
    played = verdict.played
    if verdict.codes == 1:
        return gettext("Only one code fit, and this is it.")
    if verdict.rows_left == 1:
        return ngettext(
            "On the last row, each of the %(count)s codes that fit had the same chance.",
            "On the last row, each of the %(count)s codes that fit had the same chance.",
            verdict.codes,
        ) % {"count": figure(verdict.codes)}
    if verdict.rows_left == 2:
        merit = ngettext(
            # Translators: This stands for %(merit)s in "No guess was better: %(merit)s."
            "it can win in time for %(wins)s of the %(count)s code",
            "it can win in time for %(wins)s of the %(count)s codes",
            verdict.codes,
        ) % {"wins": played.replies, "count": figure(verdict.codes)}
    else:
        merit = ngettext(
            # Translators: This stands for %(merit)s in "No guess was better: %(merit)s."
            "its %(count)s answer leads to the code as fast as any",
            "its %(count)s different answers lead to the code as fast as any",
            played.replies,
        ) % {"count": played.replies}
    if verdict.is_exact:
        praise = gettext("No guess was better: %(merit)s.") % {"merit": merit}
    else:
        praise = gettext("We found no better guess: %(merit)s.") % {"merit": merit}
    probe = gettext("It could not be the code, but its marks help to find the code.")
    return joined(praise, probe) if played.misfit else praise


def _comparison(verdict: Verdict) -> str:
    """Give a figure in which the better guess is ahead. No single figure always is."""
    played, best = verdict.played, verdict.best
    rough = partial(rough_figure, is_sampled=played.is_sampled)
    if verdict.codes == 1:
        return gettext("Only one code fit the marks, so that code was the guess to play.")
    if verdict.rows_left == 1:
        return gettext("On the last row, only a code that fits can win.")
    if played.replies == 1:
        return gettext("Its marks were certain beforehand, so it told nothing new.")
    if verdict.rows_left == 2 and played.replies < best.replies:
        return ngettext(
            "With two rows left, it could win in time for %(wins)s of the %(count)s code. "
            "A better guess could for %(better)s.",
            "With two rows left, it could win in time for %(wins)s of the %(count)s codes. "
            "A better guess could for %(better)s.",
            verdict.codes,
        ) % {"wins": played.replies, "count": figure(verdict.codes), "better": best.replies}
    if played.replies < best.replies:
        return ngettext(
            "It can get %(count)s answer. A better guess can get %(better)s.",
            "It can get %(count)s different answers. A better guess can get %(better)s.",
            played.replies,
        ) % {"count": played.replies, "better": best.replies}
    if played.most_left > best.most_left:
        return ngettext(
            "It might have left %(count)s code. A better guess leaves %(better)s at most.",
            "It might have left %(count)s codes. A better guess leaves %(better)s at most.",
            played.most_left,
        ) % {"count": rough(played.most_left), "better": rough(best.most_left)}
    if played.misfit and not best.misfit:
        return gettext("A better guess fits the marks, so it could also win at once.")
    if round(played.mean_left, 1) > round(best.mean_left, 1):
        # Translators: Both figures have a decimal, as in 2.5.
        means = gettext("On average it leaves %(mean)s codes. A better guess leaves %(better)s.")
        return means % {"mean": rough(played.mean_left, 1), "better": rough(best.mean_left, 1)}
    return gettext("After a better guess, the code is quicker to find among those that are left.")
