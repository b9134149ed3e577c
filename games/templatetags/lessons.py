from django import template

from games.learn.lessons import Lesson, lesson_on
from games.solver import Fault
from games.solver.reasons.steps import Technique

register = template.Library()


@register.inclusion_tag("games/learn/lesson.html#pointer")
def lesson_link(topic: Technique | Fault) -> dict[str, Lesson]:
    """One quiet link, to the lesson on a technique or against a fault."""
    return {"lesson": lesson_on(topic)}
