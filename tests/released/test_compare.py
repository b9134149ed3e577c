"""The comparisons report what would break, and allow additions."""

from dataclasses import make_dataclass

import pytest

from games import engine, solver
from tests.released import python_surface
from tests.released.compare import breaks, losses
from tests.released.releases import read


@pytest.mark.parametrize(
    ("changed", "is_break"),
    [
        (lambda a, b=1, *, c: None, False),
        (lambda a, b=1, d=2, *rest, e=3, c=0: None, False),
        (lambda renamed, b=1, *, c: None, True),
        (lambda a, b=2, *, c: None, True),
        (lambda a, b, *, c: None, True),
        (lambda a, d=2, b=1, *, c: None, True),
        (lambda a, *, b=1, c: None, True),
        (lambda a, b=1, *, c, needed: None, True),
    ],
)
def test_signatures(changed, is_break):
    released, current = (
        {"f": {"parameters": python_surface.parameters(function)}}
        for function in (lambda a, b=1, *, c: None, changed)
    )
    assert any(breaks(released, current)) is is_break


@pytest.mark.parametrize(
    ("part", "name", "change"),
    [
        ("python", "games.engine.Feedback", {"fields": "white black"}),
        ("python", "games.engine.Status.WON", {"value": "solved"}),
        ("python", "games.engine.GameOver", {"bases": {"Exception": True}}),
        ("site", "command mastermind manage prune", {"parameters": {}}),
        ("site", "route games:daily", {"opens": "games:home"}),
        ("site", "api POST /api/v1/players 200", {"body.token": "null or string"}),
    ],
)
def test_a_changed_fact_is_reported(part, name, change):
    released = read("v1.0.0", f"{part}_surface")
    reports = list(breaks(released, released | {name: released[name] | change}))
    assert reports
    assert all(report.startswith(f"/{name}/") for report in reports)


def test_a_name_that_leaves_all_is_reported(monkeypatch):
    before = python_surface.describe()
    monkeypatch.setattr(engine, "__all__", [name for name in engine.__all__ if name != "score"])
    assert list(breaks(before, python_surface.describe())) == ["/games.engine.score is gone"]


def test_an_exported_dataclass_gains_only_fields_with_defaults(monkeypatch):
    def surface_with(*fields):
        advice = make_dataclass("Advice", fields)
        advice.__module__ = solver.__name__
        monkeypatch.setattr(solver, "Advice", advice)
        return python_surface.describe()

    released = surface_with("guess")
    assert list(breaks(released, surface_with("guess", ("new", int, 0)))) == []
    assert list(breaks(released, surface_with("guess", "new"))) == [
        "/games.solver.Advice/parameters/new is new, and has no default"
    ]


def test_stored_answers_may_only_gain_keys():
    released = {"games": [{"status": "won"}]}
    assert list(losses(released, {"games": [{"status": "won", "new": 1}]})) == []
    assert list(losses(released, {"games": []})) == ["/games had 1 items, and has 0"]
    assert list(losses(released, {"games": [{"status": "lost"}]})) == [
        "/games/0/status was 'won', and is 'lost'"
    ]
