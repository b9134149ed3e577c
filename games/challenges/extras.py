"""What challenges add to the end of a solo game."""

from games.web.page_extras import add_extra

add_extra("ways-to-share", "games/challenges/game.html#pass-on")
