"""`mastermind bench`: a user's own strategy, beside the computer's three."""

import runpy
import sys
import traceback
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from rich.console import Console
from rich.markup import escape
from rich.progress import track
from rich.table import Table

from games.engine import Code, Rules, to_keys
from games.engine.turns import write_turn
from games.solver import casual_guess
from games.solver.bench import Result, StrategyFailed, Turns, bench, codes_to_play
from games.solver.estimate import board_size
from games.solver.strengths import Strategy, casual, strengths_for

_ANALYSIS_BOARD = "http://127.0.0.1:8000/analysis/"


def run_bench(file: Path, rules: Rules, most_codes: int | None) -> None:
    """Exit with a message if the strategy fails, or loses a game."""
    strategy, secrets = _load(file), codes_to_play(rules, most_codes)
    try:
        results = {file.name: _play(file.name, strategy, rules, secrets)}
    except StrategyFailed as failure:
        if cause := failure.__cause__:
            _print_users_traceback(cause)
        sys.exit(f"{file.name} failed. {failure}\n{_describe(rules, failure.turns)}")
    own = results[file.name]
    for name, ours in strengths_for(rules).items():
        same_each_run = partial(casual_guess, rng=Random(0)) if ours is casual else cache(ours)
        results[name.capitalize()] = _play(name.capitalize(), same_each_run, rules, secrets)
    size = board_size(rules)
    played = f"all {size:,}" if len(secrets) == size else f"{len(secrets):,} of {size:,}"
    Console(markup=False).print(f"{rules.name}, on {played} codes", _table(results))
    print(_greatest_loss(own))
    if board := own.first_lost:
        sys.exit(
            f"{file.name} did not break {own.lost:,} of them in {rules.rounds} rows, such as "
            f"{to_keys(board.secret)}. Each counts as {rules.rounds + 1} guesses.\n"
            + _describe(rules, board.turns)
        )


def _load(file: Path) -> Strategy:
    if not file.is_file():
        sys.exit(f"mastermind: there is no file {file}")
    # As under `python FILE`, it can import the files beside it.
    sys.path.insert(0, str(file.resolve().parent))
    try:
        strategy: Strategy | None = runpy.run_path(str(file)).get("guess")
    except (Exception, SystemExit) as error:
        _print_users_traceback(error)
        sys.exit(f"{file.name} could not be loaded.")
    if not callable(strategy):
        sys.exit(f"mastermind: {file} must define a function guess(rules, turns)")
    return strategy


def _print_users_traceback(error: BaseException) -> None:
    """Without the first frame, which is ours."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    traceback.print_exception(error.with_traceback(frames))


def _play(name: str, strategy: Strategy, rules: Rules, secrets: list[Code]) -> Result:
    bar = Console(stderr=True)
    shown = track(secrets, escape(name), console=bar, transient=True, disable=not bar.is_terminal)
    return bench(strategy, rules, shown)


def _table(results: dict[str, Result]) -> Table:
    table = Table("Strategy", box=None, pad_edge=False)
    for title in ("Total", "Mean", "Worst", "Seconds"):
        table.add_column(title, justify="right", no_wrap=True)
    table.add_column("Spread (guesses:games)")
    for name, result in results.items():
        spread = " ".join(f"{length}:{games}" for length, games in sorted(result.lengths.items()))
        worst = "lost" if result.lost else str(max(result.lengths))
        table.add_row(
            name, f"{result.total:,}", f"{result.mean:.3f}", worst, f"{result.seconds:.1f}", spread
        )
    return table


def _greatest_loss(result: Result) -> str:
    if not (loss := result.greatest_loss()):
        return "In the positions that it met most often, it played a best guess."
    return (
        f"It lost most by playing {to_keys(loss.guess)} in row {len(loss.turns) + 1}. "
        f"Games: {loss.games:,}. Extra guesses in each: {loss.cost:.2f}.\n"
        + _describe(result.rules, loss.turns, guess=to_keys(loss.guess))
    )


def _describe(rules: Rules, turns: Turns, **more: str) -> str:
    settings = {
        name: {"True": "yes", "False": "no"}.get(str(value), value)
        for name, value in asdict(rules).items()
    }
    written = [*map(write_turn, turns)]
    query = urlencode({**settings, "turn": written, **more}, doseq=True)
    position = " ".join(written) or "the empty board"
    return f"The position: {position}\nOn the analysis board: {_ANALYSIS_BOARD}?{query}"
