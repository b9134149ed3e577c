"""All of a class's results, as sheets."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext

from games.classes.models import SchoolClass
from games.classes.presenters.grid import Grid, grid_of
from games.classes.presenters.work import Progress, out_of
from games.gatherings.presenters.spreadsheet import results_sheet
from games.play.models import Guess
from games.web.spreadsheets import Line, Sheet


def sheets_of(school_class: SchoolClass) -> Iterator[Sheet]:
    grid = grid_of(school_class)
    header: Line = [gettext("Name"), *(str(lesson.title) for lesson in grid.lessons)]
    ideas = [[line.pupil.name, *(cell.words for cell in line.cells)] for line in grid.lines]
    yield Sheet(gettext("Ideas"), [header, *ideas])
    yield Sheet(gettext("Work"), list(_work(grid)))
    gatherings = school_class.gatherings.filter(round__number=1).order_by("pk")
    for number, gathering in enumerate(gatherings, start=1):
        yield results_sheet(gathering, number)


def _work(grid: Grid) -> Iterator[Line]:
    """A line for each pupil in each piece of work, the earliest first."""
    yield [
        gettext("Name"),
        gettext("Work"),
        gettext("Parts done"),
        gettext("Parts in all"),
        gettext("Lessons"),
        gettext("Puzzles"),
        gettext("The code"),
        gettext("%(round)s: what was played") % {"round": gettext("The code")},
    ]
    guesses = _guesses_on(grid)
    for at, view in reversed(list(enumerate(grid.work))):
        title, lessons, puzzles = (
            f"{view.title}: {view.summary}",
            len(view.lessons),
            view.work.puzzles,
        )
        for line in grid.lines:
            done = line.work[at]
            yield [
                line.pupil.name,
                title,
                done.parts_done,
                view.parts,
                out_of(lessons - len(done.lessons_left), lessons) if lessons else "",
                out_of(done.puzzles, puzzles) if puzzles else "",
                *_code(done, guesses),
            ]


def _code(progress: Progress, guesses: dict[int, list[str]]) -> Line:
    if go := progress.go:
        return [go.result, " ".join(guesses[go.game_id])]
    return [gettext("No guess") if progress.view.work.challenge_id else "", ""]


def _guesses_on(grid: Grid) -> defaultdict[int, list[str]]:
    """By a game's id."""
    codes = [view.work.challenge_id for view in grid.work]
    guesses = defaultdict[int, list[str]](list)
    for game_id, code in Guess.objects.filter(game__challenge__in=codes).values_list(
        "game", "code"
    ):
        guesses[game_id].append(code)
    return guesses
