"""How a feature adds to the page of a feature before it, which does not know of it.

A template marks a place with `{% extras "name" %}`. A feature's `extras` module fills it.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django.template import Context
from django.utils.safestring import SafeString

_MoreContext = Callable[[Context], dict[str, Any]]
_EXTRAS = defaultdict[str, list[tuple[str, _MoreContext | None]]](list)


def add_extra(place: str, template: str, more_context: _MoreContext | None = None) -> None:
    """The template sees the page's context, and whatever `more_context` makes of that."""
    _EXTRAS[place].append((template, more_context))


def render_extras(place: str, context: Context) -> SafeString:
    engine, drawn = context.template.engine, []  # type: ignore[union-attr]
    for template, more_context in _EXTRAS[place]:
        with context.push(more_context(context) if more_context else {}):
            drawn.append(engine.get_template(template).render(context).strip())
    return SafeString("".join(drawn))
