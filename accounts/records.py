"""Wins and losses, computed from finished games so that they cannot drift."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, astuple, dataclass
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from django.db.models import Count, OuterRef, Q, QuerySet
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from games.challenges.dailies import DailyRecord, daily_record_of
from games.engine import Rules, Status
from games.matches.models import Match, Opponent
from games.models.columns import SETTINGS
from games.models.kinds import Kind
from games.play.models import Game, GameQuerySet, Level
from games.players.models import Player
from games.web.charts import Bar, bars
from games.web.counting import count_of
from games.web.wording import rules_label

from .models import User

_BROKEN = Q(status=Status.WON)
_DEVIOUS = Q(kind=Kind.DEVIOUS)


class _Alike(NamedTuple):
    """Games that went the same way."""

    rules: Rules
    is_devious: bool
    won: bool
    guesses: int
    assisted: bool
    games: int


class Score(NamedTuple):
    wins: int
    losses: int
    draws: int = 0

    @property
    def played(self) -> int:
        return sum(self)


@dataclass(frozen=True)
class Record:
    """A player's results as code breaker. Giving up is a loss. Each streak takes a query."""

    _games: GameQuerySet
    _counts: Sequence[_Alike]

    @property
    def games(self) -> GameQuerySet:
        return self._games

    @property
    def played(self) -> int:
        return sum(alike.games for alike in self._counts)

    @property
    def wins(self) -> int:
        return sum(alike.games for alike in self._counts if alike.won)

    @property
    def losses(self) -> int:
        return self.played - self.wins

    @property
    def assisted(self) -> int:
        """Games with a hint. Such a win counts, but not toward an average or a streak."""
        return sum(alike.games for alike in self._counts if alike.assisted)

    @property
    def win_percent(self) -> float | None:
        return 100 * self.wins / self.played if self.played else None

    @property
    def win_rate(self) -> int:
        """In whole percent. It is 100 only without a loss, and 0 only without a win."""
        return min(max(round(self.win_percent or 0), min(self.wins, 1)), 100 - min(self.losses, 1))

    @property
    def current_streak(self) -> int:
        return _current_streak(self._games)

    @property
    def best_streak(self) -> int:
        statuses = _in_streaks(self._games).values_list("status", flat=True)
        return max((len([*run]) for key, run in groupby(statuses) if key == Status.WON), default=0)

    @property
    def average_guesses(self) -> float | None:
        """Over the games won."""
        wins = self._wins_by_guesses()
        return fmean(wins.keys(), wins.values()) if wins else None

    @property
    def chart(self) -> list[Bar]:
        wins = self._wins_by_guesses()
        return bars({str(guesses): wins[guesses] for guesses in range(1, max(wins, default=0) + 1)})

    @property
    def lines(self) -> list["RulesRecord"]:
        """A record for each set of rules and kind of code maker, the most played first."""
        groups = defaultdict(list)
        for alike in self._counts:
            groups[alike.rules, alike.is_devious].append(alike)
        lines = []
        for (rules, is_devious), part in groups.items():
            games = self._games.filter(_DEVIOUS if is_devious else ~_DEVIOUS, **asdict(rules))
            lines.append(RulesRecord(rules, is_devious, Record(games, part)))
        return sorted(lines, key=lambda line: (-line.record.played, astuple(line.rules), line[1]))

    def latest_rated_ids(self, most: int) -> list[int]:
        games = self._games.rated().order_by("-finished", "-pk")
        return list(games.values_list("pk", flat=True)[:most])

    def _wins_by_guesses(self) -> Counter[int]:
        unaided = (alike for alike in self._counts if alike.won and not alike.assisted)
        return sum((Counter({alike.guesses: alike.games}) for alike in unaided), Counter())


class RulesRecord(NamedTuple):
    """Games that are alike enough to share a mean."""

    rules: Rules
    is_devious: bool
    record: Record

    @property
    def label(self) -> str:
        label = rules_label(self.rules)
        return gettext("%(rules)s, devious maker") % {"rules": label} if self.is_devious else label

    @property
    def key(self) -> str:
        return "-".join(str(int(setting)) for setting in (*astuple(self.rules), self.is_devious))


class Career(NamedTuple):
    """All that is counted of a player."""

    as_breaker: Record
    as_maker: Score
    matches: Score
    dailies: DailyRecord
    unfinished: int


def career_of(player: Player | None) -> Career:
    broken, held = _count(Game.objects.made_by(player).counted())
    return Career(
        as_breaker=_record_of(player),
        as_maker=Score(wins=held, losses=broken),
        matches=_match_score_of(player),
        dailies=daily_record_of(player),
        unfinished=Game.objects.awaiting(player).count(),
    )


def rivals_of(player: Player) -> list[tuple[StrOrPromise, Score]]:
    """The score in matches against each strength of the computer that the player has met."""
    matches = Match.objects.involving(player).filter(against=Opponent.COMPUTER).played_out()
    scores = [
        (level.label, _score_in([each for each in matches if each.level == level], player))
        for level in Level
    ]
    return [(name, score) for name, score in scores if score.played]


def figures_after_a_game(player: Player, *, is_daily: bool) -> list[tuple[int, str]]:
    """Only those that a player would be glad to see: none after a first game."""
    games = Game.objects.broken_by(player).counted()
    wins = games.filter(_BROKEN).count()
    figures = [(wins, gettext("games won"))] if wins > 1 else []
    if is_daily:
        if days := daily_record_of(player).streak:
            figures.append((days, gettext("day streak")))
    elif wins > 1 and (streak := _current_streak(games)) > 1:
        figures.append((streak, gettext("wins in a row")))
    return figures


def with_totals(users: QuerySet[User]) -> QuerySet[User]:
    """Add `wins` and `losses` as code breaker to each user."""
    games = Game.objects.filter(breaker__user=OuterRef("pk")).counted()
    return users.annotate(
        wins=count_of(games.filter(_BROKEN)), losses=count_of(games.filter(~_BROKEN))
    )


def _count(games: GameQuerySet) -> tuple[int, int]:
    """How many of the codes were broken, and how many held."""
    counts = games.aggregate(broken=Count("pk", filter=_BROKEN), held=Count("pk", filter=~_BROKEN))
    return counts["broken"], counts["held"]


def _in_streaks(games: GameQuerySet) -> GameQuerySet:
    return games.exclude(_BROKEN & Q(assisted=True)).order_by("finished", "pk")


def _current_streak(games: GameQuerySet) -> int:
    games = _in_streaks(games)
    if last_loss := games.exclude(_BROKEN).values_list("finished", "pk").last():
        finished, pk = last_loss
        games = games.filter(Q(finished__gt=finished) | Q(finished=finished, pk__gt=pk))
    return games.count()


def _record_of(player: Player | None) -> Record:
    games = Game.objects.broken_by(player).counted()
    # The columns stand in the order of the index, so that the database need not sort.
    columns = "status", "practice", "assisted", "length", "kind", *SETTINGS
    groups = games.values_list(*columns).annotate(Count("pk")).order_by(*columns)
    counts = [
        _Alike(Rules(*rules), kind == Kind.DEVIOUS, status == Status.WON, guesses, assisted, count)
        for status, _, assisted, guesses, kind, *rules, count in groups
    ]
    return Record(games, counts)


def _match_score_of(player: Player | None) -> Score:
    """Against people, by link."""
    matches = Match.objects.involving(player).filter(against=Opponent.LINK).played_out()
    return _score_in(matches, player) if player else Score(0, 0)


def _score_in(matches: Iterable[Match], player: Player) -> Score:
    results = Counter(match.is_won_by(player) for match in matches)
    return Score(results[True], results[False], results[None])
