"""How a game stands, for one viewer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.utils.translation import ngettext

from games.common.rows import Row, rows_of
from games.engine import Code, Rules, Status, Turn
from games.engine.scoring import Mark
from games.models.kinds import Kind
from games.play.sitting import Sitting
from games.wording import describe_secret, describe_turn
from games.wording.sentences import describe_peg_marks

from .accuracy import Accuracy
from .outcome import Outcome, Seat, outcome_for
from .versus import against_computer, guesses_taken

BLANK_ID = UUID(int=0)


@dataclass(frozen=True)
class GameState:
    """The fields that only one feature knows are filled by its `Occasion.facts`."""

    id: UUID
    kind: Kind
    rules: Rules
    status: Status
    turns: tuple[Turn, ...]
    secret: Code | None
    """None while the viewer may not know it."""
    created: datetime
    finished: datetime | None
    is_maker: bool
    """Whether the viewer set the code."""
    assisted: bool
    level: str
    """How the computer plays, when it is the breaker."""
    practice: bool
    opponent: str
    """The name of the person in the other seat, if there is one."""
    day: date | None = None
    challenge_url: str = ""
    leg: int | None = None
    match: Any = None
    version: str = ""
    to_beat: str = ""
    accuracy: Accuracy | None = None
    """None until the game has been reviewed."""
    is_rated: bool = False
    """Whether the viewer's record keeps its accuracy."""
    round: int | None = None
    follows_host: bool = False
    timed_out: bool = False
    computer: int | None = None
    """The Perfect computer's guesses on the same code, once the game has been reviewed."""
    gathering_name: str = ""
    passed_on_url: str = ""
    sitting: Sitting | None = None
    earned: Mapping[int, tuple[Mark | None, ...]] = field(default_factory=dict)
    """In a guided game: for each row's number, the mark of each peg."""
    is_shared: bool = False

    @property
    def is_blank(self) -> bool:
        """Whether this is the empty board that a first guess will turn into a game."""
        return self.id == BLANK_ID

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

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
    def has_hints(self) -> bool:
        return self.can_guess and self.kind.traits.has_hints

    @property
    def can_pass_on(self) -> bool:
        is_unseen = bool(self.passed_on_url) or not self.is_shared
        return self.is_over and not self.is_maker and self.kind.traits.can_pass_on and is_unseen

    @property
    def shows_accuracy(self) -> bool:
        """Whether its ending does. A game that was given up could score 100 with one guess."""
        is_played_out = self.status in {Status.WON, Status.LOST}
        return is_played_out and not (self.is_maker or self.kind.traits.is_guided)

    @property
    def meets_computer(self) -> bool:
        """Whether it can be compared with the computer's game on the same code."""
        traits = self.kind.traits
        return self.is_over and not (self.assisted or traits.is_devious or traits.is_guided)

    @property
    def versus(self) -> str:
        if self.is_maker or self.computer is None or not self.meets_computer:
            return ""
        return against_computer(guesses_taken(self.status, len(self.turns)), self.computer)

    @property
    def awaits_review(self) -> bool:
        """Whether its ending has something to show that only a review will bring."""
        is_wanted = self.shows_accuracy or (self.meets_computer and not self.is_maker)
        return is_wanted and self.computer is None

    @property
    def could_use_a_lesson(self) -> bool:
        """A class stays with its teacher, and a guided game needs none of the techniques."""
        is_loss = bool(self.turns) and not (self.is_maker or self.is_victory)
        return is_loss and not (self.follows_host or self.kind.traits.is_guided)

    @property
    def outcome(self) -> Outcome:
        seat: Seat = "maker" if self.is_maker else "breaker"
        return outcome_for(
            seat, self.status, len(self.turns), self.rules.rounds, timed_out=self.timed_out
        )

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
        if self.earned:
            last += f" {describe_peg_marks(self.earned[len(self.turns)])}"
        left = ngettext("%(count)s row left.", "%(count)s rows left.", self.rounds_left)
        return f"{last} {self.secret_sentence or left % {'count': self.rounds_left}}".strip()
