from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import date, datetime
from random import Random
from typing import Any
from uuid import UUID

from django.template.defaultfilters import date as format_date
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext, gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from games.engine import (
    Board,
    Code,
    Rules,
    Status,
    Turn,
)
from games.models import Game, Kind, Level, Player, rule_fields
from games.wording import describe_secret, describe_turn, rules_name

from .accuracy import Accuracy
from .gathering import closed_because, round_version
from .match import MatchView, present_match
from .outcome import Outcome, Seat, duration, outcome_for, remark_on, result_to_beat
from .rows import Row, rows_of

_BLANK_ID = UUID(int=0)
_UNNAMED: Any = None
_LEVELS: dict[str, StrOrPromise] = {
    # Translators: These two stand in "Your code, %(level)s computer".
    Level.CASUAL: gettext_lazy("casual"),
    Level.PERFECT: gettext_lazy("perfect"),
}


@dataclass(frozen=True)
class GameView:
    id: UUID
    rules: Rules
    status: Status
    turns: tuple[Turn, ...]
    secret: Code | None
    """None while the viewer may not know it."""
    created: datetime
    finished: datetime | None
    is_maker: bool
    """Whether the viewer set the code."""
    is_solo: bool
    """Kept for programs written against 1.0. New code reads `kind`."""
    assisted: bool
    level: str
    """How the computer plays, when it is the breaker."""
    practice: bool
    opponent: str
    """The name of the person in the other seat, if there is one."""
    day: date | None
    """The date, for a daily puzzle."""
    challenge_url: str
    leg: int | None
    match: MatchView | None
    version: str
    kind: Kind = _UNNAMED
    to_beat: str = ""
    """The result of the friend who passed this code on."""
    accuracy: Accuracy | None = None
    """None until the game has been reviewed."""
    is_rated: bool = False
    """Whether the viewer's record keeps its accuracy."""
    round: int | None = None
    """Its number in a gathering."""
    follows_host: bool = False
    """Whether its pages should move on when the host starts another round."""
    timed_out: bool = False
    """Whether it ended because its match was claimed."""
    closed_because: str = ""
    """Why no further round of its gathering will open for the viewer."""
    round_version: str = ""

    def __post_init__(self) -> None:
        if self.kind is _UNNAMED:
            object.__setattr__(self, "kind", self._implied_kind())

    def _implied_kind(self) -> Kind:
        """Programs written against 1.0 name no kind."""
        if self.leg:
            return Kind.MATCH
        if self.challenge_url or self.day:
            return Kind.DAILY if self.day else Kind.CHALLENGE
        if self.level:
            return Kind.COMPUTER
        return Kind.HAND_OVER if self.practice else Kind.SOLO

    @property
    def time_taken(self) -> str:
        """For a finished daily. The clock starts when the board first opens."""
        if not (self.day and self.finished and self.turns):
            return ""
        return duration(self.finished - self.created)

    @property
    def shows_accuracy(self) -> bool:
        """Whether its ending does. A game that was given up could score 100 with one guess."""
        return self.status in {Status.WON, Status.LOST} and not self.is_maker

    @property
    def can_guess(self) -> bool:
        return not self.is_over and not self.is_maker

    @property
    def is_watched(self) -> bool:
        return not self.is_over and self.is_maker

    @property
    def is_victory(self) -> bool:
        """Whether the viewer's side won."""
        return self.is_over and (self.status is Status.WON) != self.is_maker

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def title(self) -> str:
        return self.match.title if self.match else self.heading

    @property
    def heading(self) -> str:
        traits = self.kind.traits
        text = traits.makers_heading if self.is_maker else traits.heading
        return self._fill_in(text, Truncator(self.opponent).chars(16))

    @property
    def note(self) -> str:
        """What sets the game apart in a list."""
        traits = self.kind.traits
        note = self._fill_in(traits.makers_note if self.is_maker else traits.note, self.opponent)
        if self.practice and traits.is_counted:
            return gettext("%(game)s, not counted") % {"game": note}
        if self.assisted and traits.is_counted:
            hinted = gettext("%(game)s, with a hint") if note else gettext("With a hint")
            return hinted % {"game": note}
        return note

    @property
    def has_hints(self) -> bool:
        return self.can_guess and self.kind.traits.has_hints

    @property
    def outcome(self) -> Outcome:
        seat: Seat = "maker" if self.is_maker else "breaker"
        return outcome_for(
            seat, self.status, len(self.turns), self.rules.rounds, timed_out=self.timed_out
        )

    @property
    def verdict(self) -> str:
        return self.outcome.headline

    @property
    def stakes(self) -> str:
        """What giving up would cost."""
        if self.practice:
            return gettext("You will see the code.")
        if self.kind.traits.is_devious:
            return gettext("You will see a code that fits, and the game counts as a loss.")
        loss = gettext("You will see the code, and the game counts as a loss.")
        if not self.match:
            return loss
        points = ngettext(
            "The code maker scores %(count)s point.",
            "The code maker scores %(count)s points.",
            self.match.most_points,
        )
        return f"{loss} {points % {'count': self.match.most_points}}"

    @property
    def remark(self) -> str:
        return remark_on(self)

    @property
    def can_pass_on(self) -> bool:
        return self.is_over and not self.is_maker and self.kind.traits.can_pass_on

    @property
    def is_blank(self) -> bool:
        """Whether this is the empty board that a first guess will turn into a game."""
        return self.id == _BLANK_ID

    @property
    def next_step(self) -> tuple[str, str]:
        """The label and the address of what follows."""
        label, route = str(self.kind.traits.next_label), self.kind.traits.next_route
        if self.match:
            label = gettext("Match result") if self.match.is_over else label
            return label, reverse("games:resume_match", args=[self.match.token])
        if self.challenge_url:
            return label, self.challenge_url
        query = rule_fields(self.rules)
        if self.level:
            query["level"] = self.level
        if self.kind.traits.is_devious:
            query["devious"] = "yes"
        return label, reverse(f"games:{route or 'home'}", query=query)

    @property
    def points(self) -> int:
        """What the game earned its maker in a match."""
        return self.match.legs[self.leg - 1].points if self.match and self.leg else 0

    @property
    def rounds_left(self) -> int:
        return self.rules.rounds - len(self.turns)

    @property
    def next_number(self) -> int:
        return len(self.turns) + 1

    @property
    def rows(self) -> list[Row]:
        return rows_of(self.turns)

    @property
    def unplayed_numbers(self) -> range:
        """The rows below the one being built."""
        return range(self.next_number + self.can_guess, self.rules.rounds + 1)

    @property
    def secret_sentence(self) -> str:
        return describe_secret(self.secret) if self.secret and self.is_over else ""

    @property
    def announcement(self) -> str:
        """What a screen reader says after a move: the last row, and how the game stands."""
        last = describe_turn(len(self.turns), self.turns[-1]) if self.turns else ""
        left = ngettext("%(count)s row left.", "%(count)s rows left.", self.rounds_left)
        return f"{last} {self.secret_sentence or left % {'count': self.rounds_left}}".strip()

    def _fill_in(self, text: StrOrPromise, opponent: str) -> str:
        is_old = self.day and self.day.year != self.created.year
        return text % {
            "rules": rules_name(self.rules),
            "name": opponent,
            "day": format_date(self.day, gettext("M j, Y") if is_old else gettext("M j")),
            "level": _LEVELS.get(self.level),
            "score": f"{self.match.my_points} – {self.match.their_points}" if self.match else "",
        }


def game_seen_by(player: Player | None, game_id: UUID) -> GameView:
    """Raises Game.DoesNotExist unless the player holds a seat in it."""
    return present(Game.objects.seating(player).get(public_id=game_id), player)


def blank_board(rules: Rules, kind: Kind = Kind.SOLO) -> GameView:
    game = Game(public_id=_BLANK_ID, kind=kind, **asdict(rules))
    # Never stored or marked against, so any code will do.
    game.board = Board(rules, rules.random_code(Random(0)))
    return present(game, None)


def present_all(games: Iterable[Game], viewer: Player | None) -> list[GameView]:
    """For lists, which show nothing of other games. Fetch the games with `for_display`."""
    return [present(game, viewer, with_match=False) for game in games]


def present(game: Game, viewer: Player | None, *, with_match: bool = True) -> GameView:
    """Show the game to one who holds a seat in it, or who hosted it and has revealed its code."""
    board, challenge = game.board, game.challenge
    is_drawn = challenge is not None and challenge.is_drawn
    maker = challenge.maker if challenge and is_drawn else game.maker
    is_maker = maker is not None and viewer == maker and not (challenge and challenge.is_sealed)
    gathering = game.gathering if with_match and not is_maker else None
    opponent, stored = game.breaker if is_maker else maker, game.stored_review
    return GameView(
        id=game.public_id,
        rules=board.rules,
        status=board.status,
        turns=board.turns,
        secret=board.secret if is_maker or board.is_over else None,
        created=game.created,
        finished=game.finished,
        is_maker=is_maker,
        is_solo=game.is_solo,
        assisted=game.assisted,
        level=game.level,
        practice=game.practice,
        opponent=str(opponent or ""),
        day=challenge.day if challenge else None,
        follows_host=bool(gathering and gathering.is_live),
        closed_because=closed_because(gathering, viewer),
        round_version=round_version(game, gathering),
        round=challenge.number if challenge and challenge.gathering_id else None,
        challenge_url=challenge.get_absolute_url() if challenge else "",
        leg=game.leg,
        version=game.version,
        kind=Kind(game.kind),
        accuracy=Accuracy(stored.accuracy, stored.is_exact) if stored else None,
        is_rated=game.is_rated and not is_maker,
        timed_out=bool(game.finished and game.match and game.finished == game.match.timed_out),
        to_beat=result_to_beat(challenge, str(opponent)) if challenge and with_match else "",
        match=present_match(game.match, viewer) if with_match and game.match and viewer else None,
    )
