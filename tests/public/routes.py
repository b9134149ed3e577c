"""A site with a little of everything, and the address of each of its routes."""

from contextlib import suppress
from types import SimpleNamespace

from django.urls import NoReverseMatch, URLResolver, get_resolver, reverse
from django.utils import timezone

from games.classes.models import SchoolClass
from tests.classes.teacher import Teacher
from tests.helpers import game_at


def route_names(resolver=None, prefix=""):
    """Every named route of ours. The admin's are Django's, behind one check."""
    names = set()
    for pattern in (resolver or get_resolver()).url_patterns:
        if not isinstance(pattern, URLResolver):
            names |= {f"{prefix}{pattern.name}"} if pattern.name else set()
        elif pattern.namespace != "admin":
            names |= route_names(pattern, f"{pattern.namespace}:" if pattern.namespace else prefix)
    return names


def build_site(maker, breaker):
    match = maker.offer_match()
    breaker.post(f"{match}accept/")
    breaker.daily()
    challenge = maker.challenge()
    maker.post(f"{challenge}gather/")
    teacher = Teacher(maker, "Ann")
    teacher.do("work", puzzles=1)
    return SimpleNamespace(
        school_class=SchoolClass.objects.latest("pk"),
        leg=game_at(maker.set_code(match, 1).url).public_id,
        computer=maker.set_for_computer().public_id,
        puzzle=breaker.post("/puzzles/").url.split("/")[2],
        match=match.split("/")[2],
        challenge=challenge.split("/")[2],
        attempt=breaker.accept(challenge).public_id,
    )


def address(name, site):
    ids = {"exercise": site.puzzle}
    ids |= {
        "computer_guess": site.computer,
        "lesson": "marks",
        "drill": "opening",
        "shared_game": site.challenge,
    }
    school_class = site.school_class
    token = school_class.link_token if name == "games:class_link" else school_class.token
    choices = [
        [],
        *([[token], [token, school_class.work.get().pk]] if "class" in name else []),
        [ids.get(name.removeprefix("games:"), site.leg)],
        [site.match if "match" in name else site.challenge],
        [site.challenge, site.attempt],
        [timezone.now().date()],
        [site.leg, 1],
    ]
    for arguments in choices:
        with suppress(NoReverseMatch):
            return reverse(name, args=arguments)
    raise AssertionError(name)
