"""Why a guess got its grade, for the review and for training."""

from typing import NamedTuple

from games.engine import Code, describe_misfit
from games.solver import Grade, Verdict

from .outcome import count

_TONES = {Grade.BEST: "good", Grade.GOOD: "", Grade.LOOSE: "fair", Grade.COSTLY: "bad"}


class VerdictView(NamedTuple):
    grade: Grade
    tone: str
    reasons: list[str]
    """The first can stand alone, and does not give the better guess away."""
    better: Code | None
    better_label: str
    is_exact: bool


def present_verdict(verdict: Verdict) -> VerdictView:
    is_best = verdict.grade is Grade.BEST
    reasons = [_praise(verdict) if is_best else _comparison(verdict)]
    if misfit := verdict.played.misfit:
        # It comes first only where it is the fault: where a best guess does fit.
        reasons.insert(1 if is_best or verdict.best.misfit else 0, describe_misfit(misfit))
    label = "The only code that fit" if verdict.codes == 1 else "A better guess"
    better = None if is_best else verdict.best.guess
    return VerdictView(
        verdict.grade, _TONES[verdict.grade], reasons, better, label, verdict.is_exact
    )


def _praise(verdict: Verdict) -> str:
    played = verdict.played
    if verdict.codes == 1:
        return "Only one code fit, and this is it."
    if verdict.rows_left == 1:
        return f"On the last row, each of the {verdict.codes:,} codes that fit had the same chance."
    best = "No guess was better" if verdict.is_exact else "We found no better guess"
    about = "about " * played.is_sampled
    praise = f"{best}: it leaves {about}{count(played.most_left, 'code')} at most."
    if verdict.rows_left == 2:
        praise = f"{best}: it can win in time for {played.replies} of the {verdict.codes:,} codes."
    probe = " It could not be the code, but its marks tell the others apart."
    return praise + probe * bool(played.misfit)


def _comparison(verdict: Verdict) -> str:
    """Give a figure in which the better guess is ahead. No single figure always is."""
    played, best, about = verdict.played, verdict.best, "about " * verdict.played.is_sampled
    if verdict.codes == 1:
        return "Only one code fit, so any other guess gave a whole row away."
    if verdict.rows_left == 1:
        return "On the last row, only a code that fits can win."
    if played.replies == 1:
        return "Its marks were certain beforehand, so it told nothing new."
    if verdict.rows_left == 2 and played.replies < best.replies:
        return (
            f"With two rows left, it could win in time for {played.replies} of the "
            f"{verdict.codes:,} codes. A better guess could for {best.replies}."
        )
    most = f"{about}{count(played.most_left, 'code')}"
    if played.most_left > best.most_left:
        return (
            f"It might have left {most}. A better guess leaves {about}{best.most_left:,} at most."
        )
    if played.misfit and not best.misfit:
        return "A better guess fits the marks, so it could also win at once."
    if round(played.mean_left, 1) > round(best.mean_left, 1):
        means = (f"{about}{split.mean_left:,.1f}" for split in (played, best))
        return "On average it leaves {} codes. A better guess leaves {}.".format(*means)
    if played.replies < best.replies:
        return (
            f"Its marks sort the codes into {played.replies} groups. "
            f"A better guess sorts them into {best.replies}."
        )
    return "The codes that it leaves take more guesses to tell apart than a better guess’s do."
