"""What a challenge or the daily adds to a board."""

from datetime import date, datetime, time, timedelta
from functools import cached_property

from django.template.defaultfilters import date as format_date
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from games.challenges.dailies import CalendarDay, daily_chart, week_of
from games.challenges.models import Challenge
from games.challenges.roster import Roster, roster_by_link
from games.challenges.to_beat import result_to_beat, who_won
from games.models.kinds import Kind
from games.play.models import Game
from games.play.occasion import Occasion, Prospect, register_occasion
from games.play.presenters import fetch_with_games
from games.players.models import Forwarding, Player
from games.web.charts import Bar
from games.web.wording import joined
from games.web.wording.errors import Link


def prospect_at(challenge: Challenge, player: Player) -> Prospect | None:
    if own := challenge.games.broken_by(player).first():
        return None if own.finished else Prospect(True, own.get_absolute_url())
    if not challenge.is_open or challenge.known_to == player.pk:
        return None
    # A hosted challenge's link would let a stranger in.
    return Prospect(False, "" if challenge.is_hosted else challenge.get_absolute_url())


class WithCompany(Occasion):
    """A game on a code that other people may meet in a challenge."""

    @cached_property
    def _challenge(self) -> Challenge | None:
        return self._game.challenge

    @property
    def leads_to_names(self) -> bool:
        challenge = self._challenge
        return challenge is not None and not (challenge.day or challenge.is_hosted)

    @property
    def invitation(self) -> str:
        if self._challenge and self.leads_to_names:
            return self._challenge.get_absolute_url()
        return super().invitation

    def prospect_of(self, player: Player) -> Prospect | None:
        return prospect_at(self._challenge, player) if self._challenge else None


class Solo(WithCompany):
    """Its breaker may pass the code on once the game is over."""

    @cached_property
    def _challenge(self) -> Challenge | None:
        game = self._game
        return Challenge.objects.filter(source=game).first() if game.finished else None

    @property
    def can_pass_on(self) -> bool:
        """Friends who were shown the game may have seen its code."""
        return not self._game.share_token or self._challenge is not None


class SecondGo(WithCompany):
    """A log-in made it practice, because the account had another go at the same challenge."""

    @cached_property
    def _challenge(self) -> Challenge | None:
        game: Game | None = self._game
        while game and game.kind == Kind.SECOND_GO:
            counted = Forwarding.objects.filter(former=game.public_id).values("successor")
            game = Game.objects.filter(public_id__in=counted).first()
        return game.challenge if game else None


class Go(WithCompany):
    """One player's game on a challenge's code."""

    watching = "games/challenges/game.html#watching"

    _challenge: Challenge

    @cached_property
    def is_maker(self) -> bool:
        """That includes the host of a drawn code after the reveal, except in their own go."""
        if not self._viewer or self._viewer.pk == self._game.breaker_id:
            return False
        return self._viewer.pk == self._challenge.known_to

    @cached_property
    def opponent(self) -> str:
        """A code that the site drew still goes by its host's name."""
        return str((self._game.breaker if self.is_maker else self._challenge.maker) or "")

    @property
    def breakers_name(self) -> str:
        """As the maker's list of attempts has it."""
        return self._roster.name_of(self._game.breaker)

    @property
    def _roster(self) -> Roster:
        return roster_by_link(self._challenge)

    @cached_property
    def remark(self) -> str:
        game, challenge = self._game, self._challenge
        if game.practice or self.is_maker or not challenge.source:
            return super().remark
        verdict = who_won(challenge, game.status, game.length, name=None)
        return joined(result_to_beat(challenge, self.opponent), verdict)

    @property
    def _has_results(self) -> bool:
        """Whether the challenge has a page that lists its games for the viewer."""
        return not self._challenge.is_hosted

    @cached_property
    def next_step(self) -> Link:
        if not self._has_results:
            return Link(gettext("Play on"), reverse("games:home"))
        return Link(self.traits.next_label, self._challenge.get_absolute_url())


class Daily(Go):
    subheading = "games/challenges/daily.html#subheading"
    ending = "games/challenges/daily.html#ending"
    styles = "css/challenges/daily.css"
    script = "js/challenges/daily.js"

    @property
    def day(self) -> date | None:
        return self._challenge.day

    @property
    def start_address(self) -> str:
        return reverse("games:daily")

    @property
    def is_late(self) -> bool:
        return self._game.kind == Kind.LATE_DAILY

    @property
    def notice(self) -> list[str]:
        if self._game.board.turns:
            return []
        if self.is_late:
            return [gettext("A past day’s code. It does not count toward your day streak.")]
        return [gettext("One Classic code, the same for everyone. One attempt, and no hints.")]

    @property
    def week(self) -> list[CalendarDay]:
        return week_of(self._viewer, self.day or timezone.localdate())

    @cached_property
    def chart(self) -> list[Bar]:
        """Empty while nobody else has finished."""
        chart = daily_chart(self._challenge)
        return chart if sum(bar.games for bar in chart) > 1 else []

    @property
    def own_bar(self) -> int:
        """The bars are the numbers of guesses, and then one for those who lost."""
        return self._game.length if self.is_victory else self._game.rules.rounds + 1

    @property
    def next_code_at(self) -> datetime | None:
        """None if a later day's code is open already."""
        today = timezone.localdate()
        if self.day and self.day < today:
            return None
        return timezone.make_aware(datetime.combine(today + timedelta(days=1), time()))

    @cached_property
    def next_step(self) -> Link:
        if self.next_code_at:
            return Link(gettext("Play on"), reverse("games:home"))
        return Link(gettext("Open today’s code"), reverse("games:daily"))

    @property
    def _values(self) -> dict[str, object]:
        is_old = self.day and self.day.year != self._game.created.year
        written = format_date(self.day, gettext("M j, Y") if is_old else gettext("M j"))
        return super()._values | {"day": written}

    @property
    def invitation(self) -> str:
        return self._challenge.get_absolute_url() if self.is_late else reverse("games:daily")

    @property
    def time_taken(self) -> str:
        """The clock starts with the first guess, so a game of one guess has no time."""
        game = self._game
        return _duration(game.finished - game.created) if game.finished and game.length > 1 else ""


def _duration(span: timedelta) -> str:
    """In its two largest units, as in "3 min 42 s"."""
    minutes, seconds = divmod(span.seconds, 60)
    hours, minutes = divmod(minutes, 60)
    if span.days and hours:
        words = ngettext("%(days)s day %(hours)s h", "%(days)s days %(hours)s h", span.days)
    elif span.days:
        words = ngettext("%(days)s day", "%(days)s days", span.days)
    elif hours:
        words = gettext("%(hours)s h %(minutes)s min")
    else:
        words = gettext("%(minutes)s min %(seconds)s s") if minutes else gettext("%(seconds)s s")
    return words % {"days": span.days, "hours": hours, "minutes": minutes, "seconds": seconds}


fetch_with_games("challenge__maker__user")
register_occasion(Solo, Kind.SOLO)
register_occasion(SecondGo, Kind.SECOND_GO)
register_occasion(Go, Kind.CHALLENGE)
register_occasion(Daily, Kind.DAILY, Kind.LATE_DAILY)
