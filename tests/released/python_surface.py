"""Describes the public Python names. It runs in a release, so it imports no test code."""

import inspect
import pkgutil
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, is_dataclass
from enum import Enum
from functools import partialmethod
from importlib import import_module
from importlib.util import find_spec

from django.db.models import Manager

_PACKAGES = ("accounts", "games", "mastermind_site")
_NAMES_IN_DOCS = ("accounts.models.User", "accounts.records.career_of")
_MODULES_IN_DOCS = (
    "games.api",
    "games.limits",
    "games.solver.build",
    "games.solver.estimate",
    "games.solver.exact",
    "games.solver.position",
    "games.solving",
    "games.views",
    "games.visitors",
    "mastermind_site.sqlite",
)
# Classes that public functions return, but no `__all__` lists. They may move or be renamed.
_RETURNED = {
    "career": "accounts.records.Career",
    "breaker's record": "accounts.records.Record",
    "daily record": "accounts.records.DailyRecord",
    "score": "accounts.records.Score",
    "leg": "games.models.match.Leg",
    "challenge view": "games.challenges.presenters.challenge.ChallengeView",
    "inspection": "games.reports.inspection.Inspection",
    "leg view": "games.matches.presenters.match.LegView",
    "review's sum": "games.solver.reviews._Sum",
}
_ADDED_BY_DJANGO = re.compile(r"Meta|MultipleObjectsReturned|\w+_set")


def describe():
    surface = {f"module {name}": {} for name in _MODULES_IN_DOCS if find_spec(name)}
    paths = {path: path for path in (*_exported(), *_NAMES_IN_DOCS)} | _RETURNED
    for name, path in paths.items():
        module, _, attribute = path.rpartition(".")
        surface |= _describe(name, getattr(import_module(module), attribute))
    return dict(sorted(surface.items()))


def _exported():
    for root in _PACKAGES:
        inside = pkgutil.walk_packages(import_module(root).__path__, f"{root}.")
        for package in (root, *(module.name for module in inside if module.ispkg)):
            for name in getattr(import_module(package), "__all__", ()):
                yield f"{package}.{name}"


def _describe(name, thing):
    if inspect.isclass(thing) and _is_ours(thing):
        return {name: _class(name, thing), **dict(_members(name, thing))}
    if inspect.isroutine(thing):
        return {name: {"parameters": parameters(thing)}}
    return {name: {"keys": dict.fromkeys(thing, True)} if isinstance(thing, Mapping) else {}}


def _class(name, cls):
    bases = [b for b in cls.__mro__[1:] if b in {str, tuple, Sequence} or issubclass(b, Exception)]
    facts = {"bases": {base.__name__: True for base in bases}}
    if issubclass(cls, tuple):  # Callers unpack it, so it cannot even gain a field.
        return facts | {"fields": " ".join(cls._fields), "parameters": parameters(cls)}
    # A caller may build any class that it can import by a released name.
    is_built = name not in _RETURNED if is_dataclass(cls) else _is_ours(cls.__init__)
    return facts | ({"parameters": parameters(cls)} if is_built else {})


def _members(name, cls):
    for member in _member_names(cls):
        value, key = inspect.getattr_static(cls, member, None), f"{name}.{member}"
        if isinstance(value, partialmethod) or _ADDED_BY_DJANGO.fullmatch(member):
            continue
        if issubclass(cls, Enum) and member in cls.__members__:
            yield key, {"value": cls[member].value}
        elif inspect.isfunction(value) or isinstance(value, classmethod | staticmethod):
            yield key, {"parameters": parameters(getattr(cls, member))}
        else:
            yield key, {"is": "attribute"}
    if isinstance(manager := getattr(cls, "objects", None), Manager):
        for member, method in inspect.getmembers(manager, inspect.ismethod):
            if _is_ours(method) and not member.startswith("_"):
                yield f"{name}.objects.{member}", {"parameters": parameters(method)}


def _member_names(cls):
    names = set()
    for base in filter(_is_ours, cls.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
    if _is_ours(cls.__init__) and not is_dataclass(cls):
        names |= set(re.findall(r"self\.(\w+) =", inspect.getsource(cls.__init__)))
    return [name for name in names if not name.startswith("_")]


def parameters(function):
    described = {}
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        facts = described[each.name] = {"kind": each.kind.description}
        if each.kind in {each.VAR_POSITIONAL, each.VAR_KEYWORD}:
            facts["default"] = "empty"
            continue
        if each.kind is not each.KEYWORD_ONLY:
            facts["position"] = position
        if (default := each.default) is not each.empty:
            written = re.sub(r" at 0x\w+", "", repr(default))
            facts["default"] = asdict(default) if type(default).__name__ == "Rules" else written
    return described


def _is_ours(thing):
    return (getattr(thing, "__module__", None) or "").partition(".")[0] in _PACKAGES
