"""A lesson is one idea, a worked example, and a few tasks."""

from dataclasses import dataclass
from random import Random

from django.urls import reverse
from django_stubs_ext import StrOrPromise

from games.engine import Feedback, Turn, from_keys
from games.lessons.patterns import Pattern, Task


@dataclass(frozen=True)
class Lesson:
    name: str
    """In its address, and in the stored progress."""
    title: StrOrPromise
    idea: StrOrPromise
    gist: StrOrPromise
    """The idea in one sentence, to take away."""
    picture: str
    """A row that stands for the idea, as in `1123-1-0`."""
    example: Pattern
    patterns: list[Pattern]
    """One for each task."""

    @property
    def url(self) -> str:
        return reverse("games:lesson", args=[self.name])

    @property
    def pictured_row(self) -> Turn:
        keys, black, white = self.picture.split("-")
        return Turn(from_keys(keys), Feedback(int(black), int(white)))

    def worked_example(self) -> Task:
        return self.example.task(Random(0), changes=0)

    def task(self, number: int, seed: int) -> Task:
        """Numbered from 1. The same seed gives the same task, in every language."""
        return self.patterns[number - 1].task(Random(f"{self.name} {number} {seed}"))
