"""A class as a whole."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db.models import Count
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.challenges.dailies import weekday_initials
from games.classes.forms import ClassForm, LessonForm, NamingForm
from games.classes.presenters.grid import grid_of
from games.classes.presenters.weekly import week_of
from games.classes.presenters.work import own_work
from games.classes.presenters.workbook import sheets_of
from games.classes.roll import read_roll
from games.classes.services import classes
from games.classes.views.addresses import hosted_class, own_class, pupil_in
from games.coach.services.reviews import review_some
from games.engine import MastermindError, Rules
from games.gatherings.presenters.scoreboard import unreviewed_in
from games.gatherings.presenters.seats import hosted_by
from games.gatherings.services.rounds import start_puzzle_round
from games.gatherings.views.addresses import to_wall
from games.lessons.path import idea_of
from games.lessons.presenters import fresh_task
from games.players.visitors import Request, player_for_new_game
from games.solver.puzzles import ideas_of
from games.web import rate_limits, solving
from games.web.fields import cleaned
from games.web.forms import PRESETS_BY_SLUG, RulesForm
from games.web.idempotency import act_once, repeatable
from games.web.refusals import ask_to_wait
from games.web.responses import number_in, render_form
from games.web.spreadsheets import workbook_file
from games.web.wording import explain
from games.web.wording.errors import Link


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: Request) -> HttpResponse:
    context: dict[str, Any] = {
        "hosted": request.player.classes.annotate(size=Count("pupils")).order_by("-pk"),
        "enrollments": request.player.enrollments.select_related("school_class"),
    }
    if request.method != "POST":
        return render(request, "games/classes/classes.html", context)
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)

    def open_it() -> HttpResponse:
        fields, host = cleaned(ClassForm(request.POST)), player_for_new_game(request)
        names = read_roll(fields["pupils"])
        return redirect(classes.create_class(host=host, name=fields["name"], pupils=names))

    try:
        return act_once(request, open_it)
    except MastermindError as error:
        return render_form(
            request, "games/classes/classes.html", context | {"error": explain(error)}
        )


@require_safe
def show(request: Request, token: str) -> HttpResponse:
    school_class = own_class(request, token)
    context: dict[str, Any] = {"class": school_class}
    if school_class.host_id != request.player.pk:
        work = own_work(request.player)
        context["own_work"] = [each for each in work if each.view.work.school_class == school_class]
        context["pupil"] = pupil_in(request, token)
        return render(request, "games/classes/own_class.html", context)
    context |= {
        "grid": grid_of(school_class),
        "running": classes.running_gathering(school_class),
        "gatherings": hosted_by(request.player).filter(school_class=school_class, round__number=1),
        "presets": PRESETS_BY_SLUG,
    }
    return render(request, "games/classes/class.html", context)


@require_POST
def change(request: Request, token: str) -> HttpResponse:
    school_class = hosted_class(request, token)
    name, has_table = cleaned(NamingForm(request.POST))["name"], "has_daily_table" in request.POST
    classes.change_class(school_class=school_class, name=name, has_daily_table=has_table)
    return redirect(school_class)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: Request, token: str) -> HttpResponse:
    school_class = hosted_class(request, token)
    if request.method != "POST":
        context = {"class": school_class, "cards": school_class.pupils.exclude(card=None).count()}
        return render(request, "games/classes/delete.html", context)

    def delete_it() -> HttpResponse:
        classes.delete_class(school_class=school_class)
        messages.success(request, gettext("The class is deleted."))
        return redirect("games:classes")

    return act_once(request, delete_it)


@require_POST
def together(request: Request, token: str) -> HttpResponse:
    school_class = hosted_class(request, token)
    cleaned(form := RulesForm(request.POST))
    rate_limits.NEW_GAMES.spend(request)
    return to_wall(classes.play_together(school_class=school_class, rules=form.rules))


@repeatable
@require_POST
def project(request: Request, token: str) -> HttpResponse:
    """Put a puzzle on a lesson's idea to the class. A lesson with no puzzles shows a task."""
    school_class, lesson = hosted_class(request, token), cleaned(LessonForm(request.POST))["lesson"]
    if not (idea := idea_of(lesson)):
        return redirect(fresh_task(lesson, 1))
    rate_limits.NEW_GAMES.spend(request)
    # The class's latest board is the one that suits its age.
    latest = school_class.gatherings.last()
    usual = latest.rules if latest else Rules()
    rules = usual if idea in ideas_of(usual) else Rules()
    [turns] = solving.new_puzzles(rules, idea=idea)

    def put_it() -> HttpResponse:
        gathering = classes.play_together(school_class=school_class, rules=usual)
        if gathering.current_round and not gathering.revealed:
            messages.warning(request, gettext("A round is under way. Reveal it first."))
        else:
            after = gathering.current_number
            start_puzzle_round(
                gathering=gathering, after=after, rules=rules, turns=turns, idea=idea
            )
        return to_wall(gathering)

    return act_once(request, put_it)


@require_safe
def daily_table(request: Request, token: str) -> HttpResponse:
    school_class, weeks_ago = own_class(request, token), number_in(request, "ago")
    if not school_class.has_daily_table:
        raise Http404
    week = week_of(school_class, timezone.localdate() - timedelta(weeks=weeks_ago))
    context = {"class": school_class, "week": week, "ago": weeks_ago}
    context["columns"] = zip(week.days, weekday_initials(), strict=True)
    context["has_earlier"] = week.days[0] > timezone.localdate(school_class.created)
    return render(request, "games/classes/daily.html", context)


@require_safe
def workbook(request: Request, token: str) -> HttpResponse:
    """The file is whole: until every game has its accuracy, the response is a page that waits."""
    rate_limits.EXPORTS.require_room(request)
    school_class = hosted_class(request, token)
    unreviewed = unreviewed_in(*school_class.gatherings.all())
    review_some(game_ids=unreviewed.all(), seconds=10)
    if unreviewed.exists():
        back = Link(gettext_lazy("Back to the class"), school_class.get_absolute_url())
        return ask_to_wait(request, back=back)
    rate_limits.EXPORTS.spend(request)
    sheets = sheets_of(school_class)
    return workbook_file(sheets, about=school_class.name, day=timezone.localdate())
