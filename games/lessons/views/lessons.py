"""A lesson. Its address holds the task, the seed that made it, and what the player answered."""

from contextlib import suppress
from typing import Any, NamedTuple

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods

from games.coach.presenters.reasons import walk_to
from games.engine import InvalidCode, to_keys
from games.lessons import presenters
from games.lessons.building import BuildTask, OpeningTask
from games.lessons.lesson import Lesson
from games.lessons.path import LESSONS
from games.lessons.progress import finish_task, start_afresh, status_of
from games.lessons.signals import TaskAnswer, task_answered
from games.lessons.tasks import ChoiceTask
from games.lessons.whole_game import GameTask
from games.players.visitors import Request, ensure_player
from games.web import rate_limits, solving
from games.web.idempotency import act_once, repeatable
from games.web.responses import number_in, render_form
from games.web.wording import explain, read_code


class _Place(NamedTuple):
    """One task of a lesson."""

    lesson: Lesson
    number: int
    seed: int
    played: str = ""
    """In a whole game, the guesses so far, with dots between them."""

    def address(self, **more: str) -> str:
        query = {"task": str(self.number), "seed": str(self.seed), "played": self.played} | more
        return f"{self.lesson.url}?{urlencode([field for field in query.items() if field[1]])}"

    def context(self, task: ChoiceTask | BuildTask) -> dict[str, Any]:
        here = self.address()
        return {"lesson": self.lesson, "number": self.number, "task": task, "own_address": here}

    def ways_on(self, request: Request, *, is_right: bool) -> dict[str, Any]:
        status = status_of(request.player, self.lesson)
        return presenters.ways_on(status, self.number, is_right=is_right)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request, name: str) -> HttpResponse:
    if not (lesson := LESSONS.get(name)):
        raise Http404
    if "afresh" in request.POST:
        start_afresh(player=request.player, lesson=lesson)
        return redirect(lesson.url)
    number, seed = min(number_in(request, "task"), len(lesson.patterns)), number_in(request, "seed")
    if not number:
        return _example(request, lesson)
    if not seed:
        return redirect(presenters.fresh_task(lesson, number))
    rate_limits.SOLVER.spend(request)
    place, task = _Place(lesson, number, seed), lesson.task(number, seed)
    if isinstance(task, ChoiceTask):
        return _choose(request, place, task)
    if isinstance(task, GameTask):
        task = _replay(task, request.GET.get("played", ""))
        place = place._replace(played=".".join(to_keys(guess) for guess, _ in task.setup.turns))
    return _build(request, place, task)


def _example(request: Request, lesson: Lesson) -> HttpResponse:
    """The bare address of a lesson that is under way leads on to its next task."""
    status = status_of(request.player, lesson)
    if status.is_under_way and not request.GET:
        return redirect(presenters.fresh_task(lesson, status.tasks_done + 1))
    context = presenters.present_example(lesson, number_in(request, "step"))
    context |= {"lesson": lesson, "can_start_afresh": status.tasks_done}
    return render(request, "games/lessons/example.html", context)


def _choose(request: Request, place: _Place, task: ChoiceTask) -> HttpResponse:
    choices = {str(at): choice for at, choice in enumerate(task.choices)}
    if request.method == "POST":
        answer = request.POST.get("answer", "")
        result = place.address(answer=answer if answer in choices else "")
        is_right = answer in choices and choices[answer].is_right
        if answer in choices:
            _tell(request, place, task, is_right=is_right, choice=int(answer))
        return _finish(request, place, result) if is_right else redirect(result)
    context = place.context(task)
    if chosen := choices.get(request.GET.get("answer", "")):
        context |= presenters.present_answer(task, chosen, number_in(request, "step"))
        context |= place.ways_on(request, is_right=chosen.is_right)
    else:
        context |= presenters.present_question(task, place.number)
    return render(request, "games/lessons/choice.html", context)


def _replay(task: GameTask, played: str) -> GameTask:
    """As many of the guesses as the game would have taken."""
    with suppress(InvalidCode):
        for keys in played.split("."):
            if not task.goes_on_after(code := read_code(task.setup.rules, keys)):
                break
            task = task.after(code)
    return task


def _build(request: Request, place: _Place, task: BuildTask) -> HttpResponse:
    context, is_sent = place.context(task), request.method == "POST"
    if task.must_fit and not is_sent and (line := number_in(request, "step")):
        context |= presenters.page_for(task.setup) | walk_to(
            line, presenters.how_to_build(task.setup)
        )
        return render(request, "games/lessons/example.html", context)
    typed, tried = (request.POST if is_sent else request.GET).get("code", ""), None
    try:
        tried = task.judge(read_code(task.setup.rules, typed)) if is_sent or typed else None
    except InvalidCode as error:
        context["error"] = explain(error)
    context |= presenters.present_try(task, tried) | {"typed": typed}
    if is_sent and tried:
        _tell(request, place, task, is_right=tried.is_right, code=tried.code)
    if not (tried and tried.is_right):
        # A try that fails is a refusal, so that the script leaves its pegs in the row.
        return render_form(request, "games/lessons/build.html", context | {"try_error": is_sent})
    keys = to_keys(tried.code)
    if isinstance(task, GameTask) and task.goes_on_after(tried.code):
        return redirect(place.address(played=f"{place.played}.{keys}".lstrip(".")))
    if is_sent:
        return _finish(request, place, place.address(code=keys))
    if isinstance(task, OpeningTask):
        context["ranked"] = solving.analyze(task.setup.rules, (), None).ranked
    context |= place.ways_on(request, is_right=True)
    return render(request, "games/lessons/built.html", context)


def _tell(request: Request, place: _Place, task: ChoiceTask | BuildTask, **answer: Any) -> None:
    given = TaskAnswer(place.lesson, place.number, place.seed, task.setup, **answer)
    task_answered.send(Lesson, player=request.player, answer=given)


def _finish(request: Request, place: _Place, result: str) -> HttpResponse:
    def finish() -> HttpResponse:
        finish_task(player=ensure_player(request), lesson=place.lesson, number=place.number)
        return redirect(result)

    return act_once(request, finish)
