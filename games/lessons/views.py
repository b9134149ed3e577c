"""The Learn page, and a lesson."""

from random import randrange
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods, require_safe

from games.coach.presenters.reasons import present_reason
from games.coach.services.reviews import finished_game
from games.lessons.path import LESSONS, PATH, Lesson
from games.lessons.pointers import commonest_slip
from games.lessons.progress import finish_task, path_of
from games.lessons.tasks import Choice, Task
from games.players.visitors import Request, ensure_player
from games.solver.reasons import phrases
from games.web import rate_limits
from games.web.idempotency import act_once, repeatable
from games.web.responses import number_in
from games.web.rows import marks_by_peg, rows_of
from games.web.wording.formats import TRANSLATED


@require_safe
def overview(request: Request) -> HttpResponse:
    return render(request, "games/lessons/overview.html", {"path": path_of(request.player)})


@require_safe
def after_game(request: Request, game_id: UUID) -> HttpResponse:
    """Lead to the lesson that would have helped most."""
    game = finished_game(game_id=game_id, player=request.player)
    rate_limits.SOLVER.spend(request)
    return redirect(commonest_slip(game.rules, [game.board.turns]).lesson.url)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request, name: str) -> HttpResponse:
    """A lesson's address holds the task, the seed that made it, and the answer that was chosen."""
    if not (lesson := LESSONS.get(name)):
        raise Http404
    number, seed = min(number_in(request, "task"), len(lesson.patterns)), number_in(request, "seed")
    if not number:
        example = lesson.worked_example()
        return _show(request, lesson, 0, example, example.answer)
    if not seed:
        return redirect(_fresh_task(lesson, number))
    rate_limits.SOLVER.spend(request)
    task = lesson.task(number, seed)
    choices = {str(at): choice for at, choice in enumerate(task.choices)}
    if request.method != "POST":
        return _show(request, lesson, number, task, choices.get(request.GET.get("answer", "")))
    choice = choices.get(answer := request.POST.get("answer", ""))
    query: dict[str, Any] = {"task": number, "seed": seed}
    query |= {"answer": answer} if choice else {}
    to_result = redirect(f"{lesson.url}?{urlencode(query)}")
    if not (choice and choice.is_right):
        return to_result

    def finish() -> HttpResponse:
        finish_task(player=ensure_player(request), lesson=lesson, number=number)
        return to_result

    return act_once(request, finish)


def _show(
    request: Request, lesson: Lesson, number: int, task: Task, chosen: Choice | None
) -> HttpResponse:
    rules, _, turns = task.setup
    premises = task.step.finding.premises if task.step else ()
    context: dict[str, Any] = {
        "lesson": lesson,
        "number": number,
        "task": task,
        "rules": rules,
        "rows": rows_of(turns),
        "known": premises and phrases.we_know(TRANSLATED, premises),
        "reasons_before": [present_reason(step, turns) for step in task.steps_before],
        "colors": tuple(range(rules.colors)),
        "chosen": chosen,
    }
    if chosen:
        context |= {"top": chosen.supposed, "wrong_rows": [chosen.wrong_row]}
        if chosen.supposed:
            context["earned"] = marks_by_peg(chosen.supposed, turns)
        if task.step:
            reason = present_reason(task.step, turns)
            # A step that reads no row rests on the one before it.
            lit = reason.lit or task.steps_before[-1].pegs_in(turns)
            context |= {"reason": reason, "lit": lit}
        if not chosen.is_right or number < len(lesson.patterns):
            context["next_task"] = _fresh_task(lesson, number + chosen.is_right)
        elif lesson is not PATH[-1]:
            context["next_lesson"] = PATH[PATH.index(lesson) + 1]
    return render(request, "games/lessons/lesson.html", context)


def _fresh_task(lesson: Lesson, number: int) -> str:
    return f"{lesson.url}?{urlencode({'task': number, 'seed': randrange(1, 10_000)})}"
