"""Slow, obvious versions of what the solver does, on the engine alone."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import permutations, product

from games.engine import Turn, score
from games.solver import reason_out

# The recursions score the same pairs over and over.
_score = lru_cache(maxsize=1 << 17)(score)


def every_code(rules):
    colors = range(rules.colors)
    if rules.repeats:
        return list(product(colors, repeat=rules.pegs))
    return list(permutations(colors, rules.pegs))


def fitting(rules, turns):
    codes = every_code(rules)
    for guess, marks in turns:
        codes = [code for code in codes if score(code, guess) == marks]
    return codes


def replies(codes, guess):
    """Count the distinct marks that the guess can earn, the winning ones included."""
    return len({_score(code, guess) for code in codes})


def parts(codes, guess):
    """Group the codes by their marks, leaving out the one that wins."""
    grouped = defaultdict(list)
    for code in codes:
        if code != guess:
            grouped[_score(code, guess)].append(code)
    return grouped


@cache
def best_total(rules, codes):
    """Try every guess, with no pruning."""
    if len(codes) <= 2:
        return 2 * len(codes) - 1
    splits = {frozenset(map(tuple, parts(codes, guess).values())) for guess in every_code(rules)}
    return len(codes) + min(
        sum(best_total(rules, part) for part in split) for split in splits if codes not in split
    )


def total_after(rules, codes, guess):
    """Like best_total, with the first guess given."""
    return len(codes) + sum(best_total(rules, tuple(part)) for part in parts(codes, guess).values())


def total_guesses(choose, secrets, turns=()):
    """Play a strategy against each secret. Games share their moves until their marks differ."""
    grouped = parts(secrets, guess := choose(turns))
    return len(secrets) + sum(
        total_guesses(choose, part, (*turns, Turn(guess, marks))) for marks, part in grouped.items()
    )


def marked(secret, guesses):
    return tuple(Turn(guess, score(secret, guess)) for guess in guesses)


def dawdling(rules, rng, rounds=20):
    """A game that learns as little as it can: each guess changes one peg of the last."""
    secret = rules.random_code(rng)
    guess = [0] * rules.pegs if rules.repeats else list(range(rules.pegs))
    guesses = []
    for _ in range(rounds):
        guesses += [tuple(guess)] * (tuple(guess) != secret)
        place, color = rng.randrange(rules.pegs), rng.randrange(rules.colors)
        if not rules.repeats and color in guess:
            guess[guess.index(color)] = guess[place]
        guess[place] = color
    return marked(secret, guesses)


def fitting_game(rules, rng):
    """Random guesses that fit. Yields the turns after each miss, with the codes that are left."""
    secret, codes, turns = rules.random_code(rng), every_code(rules), ()
    while (guess := rng.choice(codes)) != secret:
        marks = score(secret, guess)
        codes = [code for code in codes if score(code, guess) == marks]
        turns += (Turn(guess, marks),)
        yield turns, codes


def reach_of_reasons(rules, rng, games):
    """How many "not in this place" facts the steps give, and how many are true."""
    explained = facts = 0
    for _ in range(games):
        for turns, codes in fitting_game(rules, rng):
            facts += sum(rules.colors - len(set(place)) for place in zip(*codes, strict=True))
            if steps := reason_out(rules, turns):
                explained += sum(rules.colors - len(place) for place in steps[-1].places)
    return explained, facts
