"""A gathering's lock covers its rounds and members too. Take it inside a transaction."""

from games.gatherings.models import Gathering, has_ended


def lock_gathering(gathering: Gathering) -> Gathering:
    """Read it again, under a lock. Raises Gathering.DoesNotExist if it has just been deleted."""
    return Gathering.objects.select_for_update(no_key=True).get(pk=gathering.pk)


def lock_running_gathering(gathering: Gathering) -> Gathering:
    """Raises Conflict if it has ended."""
    gathering = lock_gathering(gathering)
    if gathering.ended:
        raise has_ended()
    return gathering
