"""Finds what a release had that is now gone or different."""


def losses(released, current, place=""):
    """A dictionary may gain keys. Everything else must stay as it was."""
    if isinstance(released, dict) and isinstance(current, dict):
        for key, value in released.items():
            if key in current:
                yield from losses(value, current[key], f"{place}/{key}")
            else:
                yield f"{place}/{key} is gone"
    elif isinstance(released, list) and isinstance(current, list):
        if len(released) != len(current):
            yield f"{place} had {len(released)} items, and has {len(current)}"
        for index, pair in enumerate(zip(released, current, strict=False)):
            yield from losses(*pair, f"{place}/{index}")
    elif released != current:
        yield f"{place} was {released!r}, and is {current!r}"
