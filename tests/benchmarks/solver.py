"""Measures the solver: `python -m tests.benchmarks.solver [PART ...]`. See docs/solver.md."""

import argparse
import importlib.util
import random
import resource
import sys
from collections import defaultdict
from dataclasses import replace
from functools import cache, partial
from statistics import mean, median, stdev
from time import process_time

from games.engine import PRESETS, Board, Rules, from_keys, to_keys
from games.engine.language import IN_ENGLISH
from games.solver import best_guess, casual_guess, count_remaining, make_puzzle, reason_out, review
from games.solver.bank import rules_of
from games.solver.bench import bench
from games.solver.build import boards
from games.solver.build_bank import every_size
from games.solver.puzzles import levels_of
from games.solver.reasons.hints import next_hint
from games.solver.reasons.lines import lines_of
from games.solver.strengths import knuth, perfect
from games.solver.tables import board_key
from tests.solver.plain import (
    dawdling,
    every_code,
    fitting_game,
    marked,
    reach_of_reasons,
)


class Stopwatch:
    """Calls a function, and keeps the CPU time of each call."""

    def __init__(self, function):
        self.function, self.times = function, []

    def __call__(self, *arguments):
        start = process_time()
        result = self.function(*arguments)
        self.times.append(1000 * (process_time() - start))
        return result

    def __str__(self):
        times = self.times
        return f"median {median(times):.1f} ms, worst {max(times):.0f} ms, of {len(times):,}"


def play(rules, secret, choose):
    board = Board(Rules(rules.pegs, rules.colors, 20, rules.repeats), secret)
    while not board.is_over:
        board = board.guess(choose(board.turns))
    return board.turns


def casual_game(rules, rng):
    return play(rules, rules.random_code(rng), lambda turns: casual_guess(rules, turns, rng))


def imperfect_games(rules, rng, count):
    """Games by a casual player, a dawdler, and a player who guesses at random."""
    for _ in range(count):
        yield casual_game(rules, rng)
        yield dawdling(rules, rng)
        yield marked(rules.random_code(rng), [rules.random_code(rng) for _ in range(20)])


def time_imperfect_play(rules, count, positions):
    moves, reviews = Stopwatch(partial(best_guess, rules)), Stopwatch(partial(review, rules))
    best_guess(rules, dawdling(rules, random.Random(0), 2))  # Warm.
    for turns in imperfect_games(rules, random.Random(1), count):
        reviews(turns)
        for length in range(1, min(len(turns), positions + 1)):
            moves(turns[:length])
    return moves, reviews


def rival(rules, turns):
    from mastermind.jvm import ConvertCode, MastermindSession

    size = rules.colors, rules.pegs
    session = MastermindSession(*size)
    for guess, (black, white) in turns:
        session.recordGuess(ConvertCode.toIndex(*size, int(to_keys(guess))), 10 * black + white)
    return from_keys(str(ConvertCode.toCode(*size, session.suggestGuess())))


def measure(name, strategy, rules, secrets):
    """Each position is worked out once, and timed."""
    strategy(rules, ())  # Warm.
    result = bench(cache(moves := Stopwatch(strategy)), rules, secrets)
    figures = f"total {result.total:,}, mean {result.mean:.4f}"
    print(f"{board_key(rules)} {name}, {len(secrets):,} codes: {figures}; moves {moves}")


def classic():
    rules = Rules()
    players = {"ours": perfect, "Knuth": knuth}
    if importlib.util.find_spec("mastermind"):
        players["mastermind-ai"] = rival
    for name, player in players.items():
        measure(name, player, rules, every_code(rules))
    moves, reviews = time_imperfect_play(rules, 200, 6)
    print(f"4×6 after imperfect play: moves {moves}; reviews {reviews}")


def super_board():
    rules = Rules(5, 8)
    measure("ours", perfect, rules, every_code(rules))
    moves, reviews = time_imperfect_play(rules, 30, 8)
    print(f"5×8 after imperfect play: moves {moves}; reviews {reviews}")
    if importlib.util.find_spec("mastermind"):
        rng = random.Random(2)
        secrets = sorted({rules.random_code(rng) for _ in range(100)})
        for name, player in {"ours": best_guess, "mastermind-ai": rival}.items():
            measure(name, player, rules, secrets)


def bulls_and_cows():
    rules = PRESETS["Bulls and Cows"]
    measure("ours", perfect, rules, every_code(rules))
    moves, reviews = time_imperfect_play(rules, 30, 8)
    print(f"Bulls and Cows after imperfect play: moves {moves}; reviews {reviews}")


def casual_reviews():
    for rules in (Rules(), Rules(hard=True), PRESETS["Bulls and Cows"], PRESETS["Super"]):
        rng, reviews = random.Random(5), Stopwatch(partial(review, rules))
        review(rules, casual_game(rules, rng))  # Warm.
        for _ in range(200):
            reviews(casual_game(rules, rng))
        print(f"Reviews of casual play, {board_key(rules)}: {reviews}")


def few_codes():
    """Time the exact search where it is slowest: after a guess that was one peg off."""
    for rules in (PRESETS["Bulls and Cows"], PRESETS["Super"]):
        moves, rng = Stopwatch(partial(best_guess, rules)), random.Random(6)
        best_guess(rules, ())
        while len(moves.times) < 1000:
            secret, peg, other = (rules.random_code(rng) for _ in range(3))
            near = (peg[0], *secret[1:])
            if rules.repeats or len(set(near)) == rules.pegs:
                turns = marked(secret, [near, other])
                if 14 <= count_remaining(rules, turns) <= 20:
                    moves(turns)
        print(f"14 to 20 codes left, {board_key(rules)}: moves {moves}")


def large():
    rules, rng = Rules(6, 10), random.Random(3)
    best_guess(rules, ())
    choose = cache(moves := Stopwatch(partial(best_guess, rules)))
    lengths = [len(play(rules, rules.random_code(rng), choose)) for _ in range(1000)]
    error = stdev(lengths) / len(lengths) ** 0.5
    print(f"6×10 ours: mean {mean(lengths):.3f} ± {error:.3f} over 1,000 games; moves {moves}")


def every_board():
    timings = {board_key(rules): time_imperfect_play(rules, 2, 20) for rules in boards()}
    for index, kind in enumerate(["move", "review"]):
        worst, board = max(
            (max(pair[index].times, default=0), key) for key, pair in timings.items()
        )
        print(f"All {len(timings)} boards: worst {kind} {worst:.0f} ms, on {board}")


def last_rows():
    """Time each position of imperfect play as if it had two rows left, and then one."""
    named = [Rules(), Rules(5, 8), Rules(4, 10, repeats=False), Rules(8, 10)]
    others = []
    for rules in boards():
        moves, rng = Stopwatch(best_guess), random.Random(4)
        best_guess(rules, dawdling(rules, rng, 2))  # Warm.
        games = imperfect_games(rules, rng, 20 if rules in named else 2)
        for turns in {game[:length] for game in games for length in range(4)}:
            for rows in (2, 1):
                moves(replace(rules, rounds=len(turns) + rows), turns)
        if rules in named:
            print(f"Last rows, {board_key(rules)}: moves {moves}")
        else:
            others.append((round(max(moves.times)), board_key(rules)))
    print(f"Last rows, the slowest moves on other boards, in ms: {sorted(others)[:-6:-1]}")


def puzzles():
    """The slowest puzzle of each level that each board offers."""
    slowest = []
    for size in every_size():
        for level in levels_of(rules := rules_of(size)):
            (make := Stopwatch(make_puzzle))(rules, random.Random(0), level)
            slowest.append((round(max(make.times)), board_key(rules), level))
    print(f"Puzzles, the slowest in ms, with board and level: {sorted(slowest)[:-6:-1]}")


def reach():
    for name, games in {"Junior": 200, "Classic": 200, "Super": 60, "Bulls and Cows": 60}.items():
        explained, facts = reach_of_reasons(PRESETS[name], random.Random(7), games)
        print(f"Reasons, {name}: {explained / facts:.1%} of {facts:,} facts")


def steps():
    """Count the steps after each row of Classic games, and the words of their lines."""
    rules, rng, words = Rules(), random.Random(7), defaultdict(list)
    for turns in [turns for _ in range(200) for turns, _ in fitting_game(rules, rng)]:
        for step in reason_out(rules, turns):
            lines = lines_of([step], turns, IN_ENGLISH)
            words[step.level].append([len(f"{at.headline} {at.words}".split()) for at in lines])
    for level, counts in sorted(words.items()):
        each = [count for step in counts for count in step]
        print(
            f"Level {level}: {len(counts)} steps; words a line: {median(each)}, at most {max(each)}"
        )


def hints():
    """Time each hint until none is left, at every row of imperfect games."""
    for rules, games in [(Rules(), 30), (Rules(8, 10, 20), 3)]:
        step = Stopwatch(partial(next_hint, rules))
        for game in imperfect_games(rules, random.Random(8), games):
            shown = set()
            for length in range(1, min(len(game), rules.rounds) + 1):
                while hint := step(game[:length], shown):
                    shown.update(fact for each in hint for fact in each.finding.conclusion)
        print(f"The next step, {board_key(rules)}: {step}")


def peak_megabytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


# The rival's Java machine would count as our memory, so every board comes first.
PARTS = {"all": every_board, "4x6": classic, "5x8": super_board, "6x10": large, "last": last_rows}
PARTS |= {"bulls": bulls_and_cows, "reviews": casual_reviews, "few": few_codes, "puzzles": puzzles}
PARTS |= {"reach": reach, "steps": steps, "hints": hints}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    for part in parser.parse_args().parts or PARTS:
        before = peak_megabytes()
        PARTS[part]()
        if part == "all":
            print(f"Peak memory: {before:.0f} MB before, {peak_megabytes():.0f} MB after")
