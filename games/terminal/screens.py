"""What the terminal shows: plain sentences in a pipe, and a drawn board for a person."""

import getpass
import io
import os
import sys
from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from games.engine import (
    COLORS,
    Board,
    Code,
    Feedback,
    Rules,
    Status,
    describe_misfit,
    describe_secret,
    describe_turn,
    find_misfit,
    to_names,
)
from games.engine.language import IN_ENGLISH
from games.solver import Advice, Review, whole_percent
from games.solver.reasons.lines import Line
from games.solver.reasons.steps import Step

# In the order of COLORS.
_FILLS = "cf2e35 f7d83b 0e7a4a 2767dd f58a24 6630a6 5fd6e8 c49a6c f472c8 cfd4dc".split()  # noqa: SIM905
_DARK_PEGS = {0, 2, 3, 5}


def open_screen() -> "Screen":
    # Python gives None for a stream that was closed before it started.
    sys.stdin, sys.stdout = sys.stdin or io.StringIO(), sys.stdout or io.StringIO()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # NO_COLOR asks for no escape codes, and some screen readers depend on that.
    is_drawn = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return _DrawnScreen() if is_drawn and os.environ.get("TERM") != "dumb" else Screen()


class Screen:
    """Plain sentences, one to a line."""

    def say(self, line: str) -> None:
        print(line, flush=True)

    def ask(self, prompt: str) -> str:
        # In a pipe, a prompt would run into the next sentence.
        return input(f"{prompt} " if self._has_person else "")

    def ask_aloud(self, question: str) -> str:
        """Ask something that a reader of a pipe could not guess is being asked."""
        if not self._has_person:
            self.say(question)
        return self.ask(question)

    @property
    def _has_person(self) -> bool:
        return sys.stdin.isatty() and sys.stdout.isatty()

    def ask_in_secret(self, prompt: str) -> str:
        return getpass.getpass(f"{prompt} ") if sys.stdin.isatty() else input()

    def begin(self, board: Board, commands: str) -> None:
        self.explain(board.rules, commands)

    def explain(self, rules: Rules, commands: str) -> None:
        colors = ", ".join(f"{color.key} {color.name}" for color in rules.palette)
        self.say(f"{rules.name}: {rules}. Colors: {colors}.")
        self.say("Black: right color, right place. White: right color, wrong place.")
        if rules.hard:
            self.say("Hard mode: each guess must fit all the marks so far.")
        self.say(f"Type a code as numbers, initials or names; or {commands}.")

    def mark(self, board: Board) -> None:
        self.say(describe_turn(len(board.turns), board.turns[-1]))

    def give_steps(self, steps: Sequence[Step]) -> None:
        for step in steps:
            self.say(str(step))
        self.say("Type more for another step, or hint again for a best guess.")

    def help_to_build(self, lines: Sequence[Line]) -> None:
        for line in lines:
            self.say(IN_ENGLISH.joined(line.headline, line.words, to_names(line.pegs)))
        self.say("Type hint again for a best guess.")

    def advise(self, advice: Advice) -> None:
        fit = "1 code fits" if advice.remaining == 1 else f"{advice.remaining:,} codes fit"
        self.say(f"{fit}. Try {to_names(advice.guess)}.")
        if advice.is_probe:
            self.say("It is a probe: it cannot be the code, but its marks will help you find it.")

    def end(self, board: Board, review: Review) -> None:
        self.say(describe_secret(board.secret))
        verdicts = {Status.WON: f"You won in {len(board.turns)}.", Status.LOST: "You lost."}
        self.say(verdicts.get(board.status, "You gave up."))
        if review:
            self._list(review)
            self._give_reasons(board, review)
            par, cost, luck, result = review.rounded
            needed = f" + {result - len(review):.2f} still needed" if review.still_needed else ""
            self.say(
                f"Review{'' if review.is_exact else ' (estimates)'}: par {par:.2f} "
                f"+ cost {cost:.2f} - luck ({luck:+z.2f}) = {len(review)} played{needed}."
            )
            name = "Accuracy" if review.is_exact else "Estimated accuracy"
            if board.status is Status.GAVE_UP:
                name += " so far"
            self.say(f"{name}: {whole_percent(review.accuracy)}%.")

    def close(self) -> None:
        if sys.stdout.isatty():
            print()

    def _list(self, review: Review) -> None:
        for number, step in enumerate(review, start=1):
            cost, _ = review.rounded_turns[number - 1]
            best = f" Best was {to_names(step.best)}." if step.cost else ""
            figures = f"cost {'' if step.is_exact else 'about '}{cost:.2f}, {step.remaining:,} left"
            self.say(f"Row {number}: {step.grade}, {figures}.{best}")

    def _give_reasons(self, board: Board, review: Review) -> None:
        for played, step in enumerate(review):
            if step.cost and (misfit := find_misfit(step.turn.guess, board.turns[:played])):
                self.say(f"Row {played + 1} could not be the code. {describe_misfit(misfit)}")


class _DrawnScreen(Screen):
    """Draws the whole board again after each guess, so that the history stays in view."""

    def __init__(self) -> None:
        self._console = Console(highlight=False, markup=False)
        self._commands = ""

    def begin(self, board: Board, commands: str) -> None:
        self._commands = commands
        self.mark(board)

    def mark(self, board: Board) -> None:
        rules, console = board.rules, self._console
        console.clear()
        left = f"{board.rounds_left} left"
        console.print(Text.assemble((f"{rules.name}: {rules}", "bold"), f" ({left})"))
        for number, (guess, marks) in enumerate(board.turns, start=1):
            console.print(f"{number:>2}", _pegs(guess), _marks(marks, rules.pegs))
        if not board.is_over:
            palette = (_pegs((peg,)) + color.name for peg, color in enumerate(rules.palette))
            console.print(Columns(palette))
            console.print(f"Type a code, or help, {self._commands}.", style="dim")

    def advise(self, advice: Advice) -> None:
        super().advise(advice)
        self._console.print("  ", _pegs(advice.guess))

    def end(self, board: Board, review: Review) -> None:
        self._console.print("  ", _pegs(board.secret))
        super().end(board, review)

    def _list(self, review: Review) -> None:
        table = Table("Row", "Codes left", "Grade", "Cost", "Luck", "Best was", box=None)
        for number, step in enumerate(review, start=1):
            cost, luck = review.rounded_turns[number - 1]
            sign = "" if step.is_exact else "~"
            figures = f"{step.remaining:,}", step.grade, f"{sign}{cost:.2f}", f"{luck:+z.2f}"
            table.add_row(str(number), *figures, _pegs(step.best) if step.cost else "")
        self._console.print(table)


def _pegs(code: Code) -> Text:
    drawn = Text()
    for peg in code:
        ink = "#ffffff" if peg in _DARK_PEGS else "#1b1b1f"
        drawn.append(f" {COLORS[peg].key} ", style=f"bold {ink} on #{_FILLS[peg]}").append(" ")
    return drawn


def _marks(marks: Feedback, size: int) -> Text:
    tray = Text(" ", style="on #8b919e")
    tray.append("● " * marks.black, "#000000").append("● " * marks.white, "#ffffff")
    tray.append("· " * (size - sum(marks)), "#4a4f5b")
    return Text.assemble(tray, f" {marks.black} black, {marks.white} white")
