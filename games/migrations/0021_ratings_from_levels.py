"""Players who solved puzzles by level start from a rating that suits the last one they solved."""

from typing import Any

from django.db import migrations

# These ratings get puzzles about as hard as each level was. Level 0 is from before levels.
_ON_SMALL_BOARDS = {0: 900, 1: 900, 2: 1000, 3: 1100}
_ON_OTHERS = {0: 1300, 1: 1300, 2: 1450, 3: 1650}


def rate_by_level(apps: Any, schema_editor: Any) -> None:
    exercises = apps.get_model("games", "Exercise").objects
    rating = apps.get_model("games", "PuzzleRating")
    solved = exercises.filter(is_puzzle=True, state="solved", original="").order_by("due", "pk")
    points = {
        player: (_ON_SMALL_BOARDS if pegs < 4 else _ON_OTHERS)[level]
        for player, pegs, level in solved.values_list("player", "pegs", "level")
    }
    # A level says little, so the rating starts with large steps, as after a single miss.
    rating.objects.bulk_create(
        rating(player_id=player, points=start, misses=1, run=0, best_run=0)
        for player, start in points.items()
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0020_puzzle_ratings")]

    operations = [migrations.RunPython(rate_by_level)]
