class Conflict(Exception):
    """The action does not fit how things now stand. The message is for the player."""
