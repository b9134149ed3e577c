"""A drill. Its address holds the seed of its position and the guess, and nothing is stored."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.coach.presenters.critique import critique, critique_misfit
from games.coach.presenters.verdict import ignored_the_marks, present_verdict
from games.engine import InvalidCode, to_keys
from games.lessons.building import Listed, answers_to
from games.lessons.drills import DRILLS
from games.lessons.path import lesson_on
from games.lessons.presenters import fresh_seed, page_for
from games.players.visitors import Request
from games.solver import Fault
from games.web import rate_limits, solving
from games.web.responses import number_in, render_form
from games.web.wording import explain, read_code


@require_safe
def show(request: Request, name: str) -> HttpResponse:
    if name not in DRILLS:
        raise Http404
    fault, another = Fault(name), f"{request.path}?seed={fresh_seed()}"
    if not (seed := number_in(request, "seed")):
        return redirect(another)
    rate_limits.SOLVER.spend(request)
    drill = DRILLS[fault]
    rules, _, turns = setup = drill.position(seed)
    codes = setup.codes if drill.lists_codes else []
    context: dict[str, Any] = page_for(setup) | {"drill": drill, "seed": seed}
    context |= {"lesson": lesson_on(fault), "listed": [*map(Listed, codes)]}
    # The form sends a `code`, and the page of its grade has it as `guess`.
    typed = request.GET.get("code", request.GET.get("guess"))
    try:
        guess = None if typed is None else read_code(rules, typed)
    except InvalidCode as error:
        guess, context["error"], context["typed"] = None, explain(error), typed
    if not guess:
        return render_form(request, "games/lessons/drill.html", context)
    if "code" in request.GET:
        return redirect(f"{request.path}?seed={seed}&guess={to_keys(guess)}")
    verdict = solving.judge_guess(rules, turns, guess)
    context |= {
        "guess": guess,
        "another": another if turns else "",
        "listed": answers_to(guess, codes),
        "verdict": present_verdict(verdict),
        "shows_better": ignored_the_marks(verdict),
    }
    if drill.must_fit and verdict.played.misfit:
        context["critique"] = critique_misfit(rules, turns, guess)
    else:
        context["critique"] = critique(rules, turns, verdict)
    return render(request, "games/lessons/drill_over.html", context)
