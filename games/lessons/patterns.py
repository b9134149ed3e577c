"""How a fresh task is made."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from games.engine import Code, Rules, Turn, from_keys, score
from games.lessons.building import BuildTask
from games.lessons.tasks import ChoiceTask, Setup
from games.solver.symmetry import Relabeling

Task = ChoiceTask | BuildTask
Ask = Callable[[Setup, Random], Task | None]

_CHANGES = 6


class Pattern(NamedTuple):
    """A position that suits a question. Tasks are made by changing it, for as long as it does."""

    written: str
    """The code, and then each guess."""
    colors: int
    ask: Ask

    def task(self, rng: Random, changes: int = _CHANGES) -> Task:
        codes = [from_keys(keys) for keys in self.written.split()]
        rules = Rules(len(codes[0]), self.colors)
        task = self._ask_of(rules, codes, rng)
        assert task, f"The pattern {self.written!r} does not suit its question."
        for _change in range(changes):
            changed = _changed(rules, codes, rng)
            if len(set(changed)) == len(changed) and (new := self._ask_of(rules, changed, rng)):
                codes, task = changed, new
        return task

    def _ask_of(self, rules: Rules, codes: list[Code], rng: Random) -> Task | None:
        secret, *guesses = codes
        turns = tuple(Turn(guess, score(secret, guess)) for guess in guesses)
        return self.ask(Setup(rules, secret, turns), rng)


def _changed(rules: Rules, codes: list[Code], rng: Random) -> list[Code]:
    """Under other colors and places, and half the time with one peg replaced."""
    pegs = [list(code) for code in map(Relabeling.drawn(rules, rng).apply, codes)]
    if rng.random() < 0.5:
        rng.choice(pegs)[rng.randrange(rules.pegs)] = rng.randrange(rules.colors)
    return [tuple(code) for code in pegs]
