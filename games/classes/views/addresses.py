"""Whose class an address names. To anyone else, its pages are a 404."""

from django.shortcuts import get_object_or_404

from games.classes.models import Pupil, SchoolClass
from games.players.visitors import Request


def hosted_class(request: Request, token: str) -> SchoolClass:
    return get_object_or_404(request.player.classes, token=token)


def pupil_in(request: Request, token: str) -> Pupil:
    pupils = request.player.enrollments.select_related("school_class")
    return get_object_or_404(pupils, school_class__token=token)


def own_class(request: Request, token: str) -> SchoolClass:
    """For its host and its pupils."""
    hosted = request.player.classes.filter(token=token).first()
    return hosted or pupil_in(request, token).school_class
