"""Who is in a class, and their cards."""

from collections.abc import Sequence
from secrets import token_hex

from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy

from games.classes.models import CARD_LENGTH, MOST_PUPILS, Pupil, SchoolClass
from games.classes.roll import too_many_pupils
from games.classes.services.locks import lock_cards, lock_class
from games.gatherings.models import Member
from games.gatherings.services.hosting import CLEAR_CHARACTERS
from games.players.deleting import retire
from games.players.locks import lock_player
from games.players.models import Player
from games.web.names import free_number, numbered
from games.web.wording.errors import Conflict


@transaction.atomic
def add_pupils(*, school_class: SchoolClass, names: Sequence[str]) -> list[str]:
    """Give each a card. Return the names that were skipped, since the class already has them.

    Namesakes within the list are numbered. Raises InvalidInput.
    """
    school_class = lock_class(school_class)
    present = _names_in(school_class)
    taken, new = set(present), []
    for name in names:
        if name.casefold() not in present:
            new.append(_distinct(name, taken))
            taken.add(new[-1].casefold())
    if len(taken) > MOST_PUPILS:
        raise too_many_pupils()
    players = Player.objects.bulk_create(
        Player(name=name, key=token_hex(16), has_card=True, has_host=True) for name in new
    )
    Pupil.objects.bulk_create(
        Pupil(school_class=school_class, player=player, name=player.name, card=card)
        for player, card in zip(players, _new_cards(len(players)), strict=True)
    )
    return [name for name in names if name.casefold() in present]


@transaction.atomic
def enroll(*, school_class: SchoolClass, player: Player) -> None:
    """Let someone with an account join. Raises Conflict or InvalidInput."""
    player, school_class = lock_player(player), lock_class(school_class)
    if player.pk == school_class.host_id:
        raise Conflict(gettext_lazy("You are the host of this class."), code="own_class")
    if school_class.pupils.filter(player=player).exists():
        return
    if len(taken := _names_in(school_class)) >= MOST_PUPILS:
        raise too_many_pupils()
    school_class.pupils.create(
        player=player, name=_distinct(str(player), taken), has_signed_in=True
    )
    Player.objects.filter(pk=player.pk).update(has_host=True)


def sign_in(card: str) -> Pupil | None:
    pupil = Pupil.objects.select_related("player").filter(card=card).first()
    if pupil and not pupil.has_signed_in:
        Pupil.objects.filter(pk=pupil.pk).update(has_signed_in=True)
    return pupil


@transaction.atomic
def rename_pupil(*, school_class: SchoolClass, pupil_id: int, name: str) -> None:
    """The name changes in the class's gatherings too. Raises Pupil.DoesNotExist."""
    pupil = lock_class(school_class).pupils.get(pk=pupil_id)
    pupil.name = _distinct(name, _names_in(school_class) - {pupil.name.casefold()})
    pupil.save(update_fields=["name"])
    Player.objects.filter(pk=pupil.player_id, has_card=True).update(name=pupil.name)
    seats = Member.objects.filter(player=pupil.player_id, gathering__school_class=school_class)
    seats.update(name="", own_name=pupil.name)


@transaction.atomic
def replace_card(*, school_class: SchoolClass, pupil_id: int) -> None:
    """The old card stops working, and so do the devices that it opened.

    Raises Pupil.DoesNotExist.
    """
    pupil = lock_class(school_class).pupils.exclude(card=None).get(pk=pupil_id)
    [pupil.card] = _new_cards(1)
    pupil.save(update_fields=["card"])
    Player.objects.filter(pk=pupil.player_id).update(key=token_hex(16))


@transaction.atomic
def remove_pupil(*, school_class: SchoolClass, pupil_id: int) -> None:
    school_class = lock_class(school_class)
    delete_pupils(school_class, school_class.pupils.filter(pk=pupil_id))


def delete_pupils(school_class: SchoolClass, pupils: QuerySet[Pupil]) -> None:
    """A card's games go too, even those in the host's gatherings. Lock the class first."""
    players, with_cards = pupils.values("player"), lock_cards(pupils)
    running = school_class.gatherings.filter(ended=None)
    Member.objects.filter(player__in=players, gathering__in=running).update(removed=True)
    pupils.delete()
    retire(with_cards, also_gone=[school_class.host_id])


def _names_in(school_class: SchoolClass) -> set[str]:
    return {name.casefold() for name in school_class.pupils.values_list("name", flat=True)}


def _distinct(name: str, taken: set[str]) -> str:
    return numbered(name, free_number(name, taken))


def _new_cards(count: int) -> set[str]:
    cards: set[str] = set()
    while len(cards) < count:
        drawn = {
            get_random_string(CARD_LENGTH, CLEAR_CHARACTERS) for _ in range(count - len(cards))
        }
        cards |= drawn - set(Pupil.objects.filter(card__in=drawn).values_list("card", flat=True))
    return cards
