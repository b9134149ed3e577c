from itertools import product
from math import perm
from typing import Any

from django.db import migrations


def forget_reviews(apps: Any, schema_editor: Any) -> None:
    """These boards have new strategies. Each review is worked out again when it is next shown."""
    reviews = apps.get_model("games", "StoredReview").objects.filter(game__hard=False)
    for pegs, colors, repeats in product(range(2, 7), range(2, 11), (True, False)):
        size = colors**pegs if repeats else perm(colors, pegs)
        is_exact = repeats and size <= 1296 and colors <= 8
        if size <= 5040 and not is_exact:
            reviews.filter(game__pegs=pegs, game__colors=colors, game__repeats=repeats).delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0027_no_turn_at_screen")]

    operations = [migrations.RunPython(forget_reviews, migrations.RunPython.noop)]
