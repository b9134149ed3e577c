from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.utils.translation import get_language

from .palettes import Palette, active_palette

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def cache_by_language(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Like `lru_cache`, for a function whose result depends on the language.

    The active palette counts as part of the language, since it names the colors.
    """

    @lru_cache(maxsize=2048)
    def cached(language: str, palette: Palette, *args: Any, **kwargs: Any) -> _Result:
        return function(*args, **kwargs)

    @wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> _Result:
        return cached(get_language(), active_palette(), *args, **kwargs)

    return wrapper
