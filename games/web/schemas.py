"""JSON that several features share. Codes are short text."""

from dataclasses import asdict
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, create_model

from games.engine import LIMITS, Rules, Turn, to_keys


class Out(BaseModel):
    @classmethod
    def copied(cls, source: object, **fields: Any) -> Self:
        """Fill each field that is not given from the source's attribute of the same name."""
        rest = {name: getattr(source, name) for name in cls.model_fields if name not in fields}
        return cls.model_validate(fields | rest, from_attributes=True)


class StrictBody(BaseModel):
    # A misspelled field is an error, not a default.
    model_config = ConfigDict(strict=True, extra="forbid")


def _setting(name: str, default: int | bool) -> Any:
    # The limits are only described here. The engine enforces them, and has the words for it.
    limits: Any = dict(zip(("minimum", "maximum"), LIMITS.get(name, ()), strict=False))
    return type(default), Field(default, json_schema_extra=limits)


RulesBody: Any = create_model(
    "RulesBody",
    __base__=StrictBody,
    __doc__="Without repeats, there must be at least as many colors as pegs.",
    **{name: _setting(name, default) for name, default in asdict(Rules()).items()},
)


class TurnOut(BaseModel):
    code: str
    black: int
    white: int

    @classmethod
    def of(cls, turn: Turn) -> Self:
        return cls(code=to_keys(turn.guess), **turn.feedback._asdict())
