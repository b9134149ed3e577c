"""Setting work, and doing it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from games.classes.forms import MOST_PUZZLES, WorkForm
from games.classes.services.work import delete_work, set_work, start_code
from games.classes.views.addresses import hosted_class, pupil_in
from games.lessons.path import CHAPTERS
from games.players.visitors import Request, player_for_new_game
from games.puzzles.ideas import IDEA_TITLES
from games.puzzles.services.exercises import keep_exercise
from games.puzzles.services.puzzles import shared_puzzle, start_next_exercise
from games.solver.ideas import Idea
from games.solver.puzzle_search import LEVELS
from games.web import rate_limits, solving
from games.web.fields import first_error
from games.web.forms import PRESETS_BY_SLUG
from games.web.idempotency import act_once, repeatable
from games.web.responses import render_form


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: Request, token: str) -> HttpResponse:
    school_class, form = hosted_class(request, token), WorkForm(request.POST)
    if request.method != "POST" or not form.is_valid():
        context = {
            "class": school_class,
            "chapters": CHAPTERS,
            "chosen_lessons": request.POST.getlist("lessons"),
            "most_puzzles": MOST_PUZZLES,
            "levels": [*map(str, LEVELS)],
            "ideas": IDEA_TITLES,
            "presets": PRESETS_BY_SLUG,
            "error": first_error(form) if request.method == "POST" else "",
            "own_address": request.path,
        }
        return render_form(request, "games/classes/work.html", context)

    def set_it() -> HttpResponse:
        code = {"has_code": form.cleaned_data["has_code"], "secret": form.secret}
        set_work(school_class=school_class, rules=form.rules, **code, **form.columns)
        return redirect(school_class)

    return act_once(request, set_it)


@require_POST
def delete(request: Request, token: str, work_id: int) -> HttpResponse:
    school_class = hosted_class(request, token)
    delete_work(school_class=school_class, work_id=work_id)
    return redirect(school_class)


@repeatable
@require_POST
def start(request: Request, token: str, work_id: int) -> HttpResponse:
    """Open the work's `code` if the form asks for that, or else its next puzzle."""
    if not (work := pupil_in(request, token).school_class.work.filter(pk=work_id).first()):
        messages.info(request, gettext("The host has taken that work back."))
        return redirect("games:home")
    challenge, puzzle = work.challenge if "code" in request.POST else None, None
    if work.level and not challenge:
        rate_limits.SOLVER.spend(request)
        [turns] = solving.new_puzzles(work.rules, level=work.level)
        puzzle = shared_puzzle(rules=work.rules, turns=turns)

    def open_it() -> HttpResponse:
        player = player_for_new_game(request)
        if challenge:
            return redirect(start_code(challenge=challenge, player=player))
        if puzzle:
            return redirect(keep_exercise(player=player, exercise=puzzle))
        topic = Idea(work.idea) if work.idea else None
        return redirect(start_next_exercise(player=player, topic=topic))

    return act_once(request, open_it)
