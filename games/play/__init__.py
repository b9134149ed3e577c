"""A game and its board. It knows no other feature: see `presenters.occasion`."""
