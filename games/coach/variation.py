"""Where someone is on the analysis board, and the addresses that lead on from there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.urls import reverse

from games.coach.own_pegs import pick_set, write_palette
from games.engine import Code, Feedback, Rules, Turn, disagreements, score, to_keys
from games.engine.turns import write_turns
from games.web.positions import address_of, write_position
from games.web.wording.palettes import OURS, Palette

_ROUTE = "games:analysis"


@dataclass(frozen=True)
class Variation:
    rules: Rules
    turns: tuple[Turn, ...]
    at: int
    """How many of the turns are on the board."""
    secret: Code | None = None
    """The real code, which gives the marks for as long as it fits."""
    main: tuple[Turn, ...] = ()
    """The turns that this variation branched from, if it did."""
    palette: Palette = OURS
    is_question: bool = False
    """Whether the advice waits until it is asked for."""

    @property
    def position(self) -> tuple[Turn, ...]:
        return self.turns[: self.at]

    @property
    def written_palette(self) -> str | None:
        return write_palette(self.palette, self.rules)

    @property
    def fields(self) -> dict[str, Any]:
        """What a form passes on, besides the rules and the turns."""
        given = {
            "at": self.at if self.at < len(self.turns) else None,
            "secret": to_keys(self.secret) if self.secret else None,
            "main": write_turns(self.main) or None,
            "palette": self.written_palette,
            "ask": "yes" if self.is_question else None,
        }
        return {name: value for name, value in given.items() if value is not None}

    def address(self, guess: Code | None = None, **more: Any) -> str:
        more["guess"] = to_keys(guess) if guess else None
        return address_of(_ROUTE, self.rules, self.turns, **self.fields, **more)

    @property
    def question(self) -> str:
        """The address of the position with its best guesses hidden."""
        query = {"question": write_position(self.rules, self.position)}
        if self.written_palette:
            query["palette"] = self.written_palette
        return reverse(_ROUTE, query=query)

    def moved_to(self, at: int) -> str:
        """In a finished game, each position comes with the guess that was played in it."""
        played = self.turns[at].guess if self.secret and at < len(self.turns) else None
        return replace(self, at=at).address(played)

    @property
    def back(self) -> str:
        return self.moved_to(self.at - 1) if self.at else ""

    @property
    def forward(self) -> str:
        return self.moved_to(self.at + 1) if self.at < len(self.turns) else ""

    @property
    def back_to_main(self) -> str:
        """To the last position that both variations share."""
        if not self.main:
            return ""
        shared = next(n for n in range(len(self.main), -1, -1) if self.turns[:n] == self.main[:n])
        return replace(self, turns=self.main, main=()).moved_to(shared)

    def real_marks(self, guess: Code) -> Feedback | None:
        if self.secret and not disagreements(self.secret, self.position):
            return score(self.secret, guess)
        return None

    def after(self, turn: Turn) -> str:
        turns, main = (*self.position, turn), self.main or self.turns
        if turns == main[: len(turns)]:
            return replace(self, turns=main, main=()).moved_to(len(turns))
        # A variation that only adds to the end leaves nothing behind.
        left_behind = () if turns[: len(main)] == main else main
        return replace(self, turns=turns, at=len(turns), main=left_behind).address()

    def with_turns(self, turns: tuple[Turn, ...]) -> str:
        """A bare position, with no code and no later rows."""
        return address_of(_ROUTE, self.rules, turns, palette=self.written_palette)

    def in_set(self, picked: Sequence[str]) -> "Variation":
        """The same game in the colors of these names. Raises MastermindError."""
        palette, rules, recolored = pick_set(picked, self.palette, self.rules)
        turns, main = (
            tuple(Turn(recolored(guess), marks) for guess, marks in rows)
            for rows in (self.turns, self.main)
        )
        secret = recolored(self.secret) if self.secret else None
        return replace(self, rules=rules, turns=turns, secret=secret, main=main, palette=palette)
