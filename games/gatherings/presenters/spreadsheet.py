"""A gathering's results, as a sheet."""

from collections import defaultdict

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext, pgettext

from games.gatherings.models import Gathering
from games.gatherings.presenters.scoreboard import GoResult, MemberView, present_scoreboard
from games.gatherings.presenters.seats import answers_by_seat, seats_of
from games.play.models import Guess
from games.web.spreadsheets import Line, Sheet


def results_sheet(gathering: Gathering, number: int | None = None) -> Sheet:
    """A line for each player. The `number` tells apart the sheets of one day."""
    scoreboard = present_scoreboard(gathering, with_accuracy=True)
    rounds, puzzles, given = scoreboard.played, scoreboard.puzzles, _answers_given(gathering)
    titles = [_title(each, is_puzzle=each in puzzles) for each in rounds]
    header: Line = [
        gettext("Name"),
        gettext("Player"),
        pgettext("in the standings", "Place"),
        gettext("Total"),
        gettext("Accuracy (%)"),
        *titles,
        *(gettext("%(round)s: what was played") % {"round": title} for title in titles),
    ]
    without_account = gettext("card") if gathering.school_class_id else gettext("guest")
    lines: list[Line] = [
        [
            seat.name,
            gettext("account") if seat.has_account else without_account,
            place,
            seat.total,
            seat.accuracy.percent if seat.accuracy else "",
            *(_answer(seat, n) if n in puzzles else _cell(seat.goes.get(n)) for n in rounds),
            *(" ".join(given[_key(seat, n)]) for n in rounds),
        ]
        for place, seat in scoreboard.standings
    ]
    day = str(timezone.localdate(gathering.created))
    return Sheet(f"{day} ({number})" if number else day, [header, *lines])


def _key(seat: MemberView, number: int) -> object:
    return seat.goes[number].game_id if number in seat.goes else (seat.member_id, number)


def _answers_given(gathering: Gathering) -> defaultdict[object, list[str]]:
    """By a game's id, or by a member's and a puzzle's number. An open round's would spoil it."""
    given = defaultdict[object, list[str]](list)
    guesses = Guess.objects.filter(
        game__challenge__round__gathering=gathering, created__lt=F("game__challenge__revealed")
    )
    for game_id, code in guesses.values_list("game__public_id", "code"):
        given[game_id].append(code)
    seats = seats_of(gathering)
    for puzzle in gathering.round_set.filter(challenge=None).exclude(revealed=None):
        for member, answer in answers_by_seat(puzzle, seats).items():
            given[member.pk, puzzle.number].append(answer.code)
    return given


def _title(number: int, *, is_puzzle: bool) -> str:
    title = gettext("Puzzle %(number)s") if is_puzzle else gettext("Round %(number)s")
    return title % {"number": number}


def _answer(seat: MemberView, number: int) -> str:
    if number not in seat.answers:
        return gettext("Absent")
    words = {
        True: pgettext("a right answer", "Right"),
        False: gettext("Wrong"),
        None: gettext("No answer"),
    }
    return words[seat.answers[number]]


def _cell(go: GoResult | None) -> int | str:
    """The guesses that broke the round's code, or else a word."""
    if not go:
        return gettext("Absent")
    return go.rows if go.is_solved else go.badge
