"""Game after game: who sets the code, what the player's words mean, and the running count."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count

from games.engine import Board, Code, InvalidCode, Rules, Status, maker_points
from games.engine.language import IN_ENGLISH
from games.solver import advise, check_devious, devious_secret, review
from games.solver.reasons.building import building_lines, code_to_build
from games.solver.reasons.facts import Fact, Known
from games.solver.reasons.hints import next_hint

from .screens import Screen, open_screen

_QUIT = {"q", "quit", "exit"}
_GIVE_UP = {"give up", "giveup", "give-up", "resign"}
_HINT = {"h", "hint"}
_MORE = {"more"}
_HELP = {"?", "help"}
_YES = {"", "y", "yes"}
_NO = {"n", "no"}


def play(rules: Rules, *, two_players: bool = False, devious: bool = False) -> None:
    """Raises InvalidRules if the board is too large for a devious maker."""
    if devious:
        check_devious(rules)
    screen = open_screen()
    # The ways to leave: quit, the end of input, Ctrl-C, and a reader that stopped reading.
    with suppress(EOFError, KeyboardInterrupt, BrokenPipeError):
        if two_players:
            _play_match(screen, rules)
        else:
            _play_solo(screen, rules, devious)
    screen.close()


def _play_solo(screen: Screen, rules: Rules, devious: bool) -> None:
    results = Counter[bool]()
    while True:
        board = Board(rules, rules.random_code(random.SystemRandom()))
        results[_break_code(screen, board, hints=True, devious=devious).status is Status.WON] += 1
        screen.say(f"Wins: {results[True]}. Losses: {results[False]}.")
        if not _agrees(screen, "Play again?"):
            return


def _play_match(screen: Screen, rules: Rules) -> None:
    points = {1: 0, 2: 0}
    for leg in count():
        maker, breaker = (2, 1) if leg % 2 else (1, 2)
        screen.say(f"Player {maker} sets the code, and player {breaker} breaks it.")
        board = _break_code(screen, Board(rules, _ask_secret(screen, rules)), hints=False)
        points[maker] += maker_points(board.status, rows=len(board.turns), rounds=rules.rounds)
        screen.say(f"Points: player 1 has {points[1]}, player 2 has {points[2]}.")
        if maker == 1:
            question = "Swap roles?"
        else:
            leader = max(points, key=points.__getitem__)
            screen.say("It is a draw." if points[1] == points[2] else f"Player {leader} is ahead.")
            question = "Play two more?"
        if not _agrees(screen, question):
            return


def _break_code(screen: Screen, board: Board, *, hints: bool, devious: bool = False) -> Board:
    commands = "hint, give up or quit" if hints else "give up or quit"
    screen.begin(board, commands)
    if devious:
        screen.say("The code maker has no code yet. It gives the marks that leave the most codes.")
    clued = None  # The board that the last step was for.
    shown: set[Fact] = set()
    while not board.is_over:
        typed = screen.ask(f"Guess {len(board.turns) + 1}:")
        if (command := _command(typed)) in _HELP:
            screen.explain(board.rules, commands)
        elif command in _HINT | _MORE and not hints:
            screen.say("A match has no hints.")
        elif command in _HINT and board == clued:
            screen.advise(advise(board.rules, board.turns))
        elif command in _HINT | _MORE:
            shown |= _give_hint(screen, board, shown)
            clued = board
        elif command in _GIVE_UP:
            board = board.give_up()
        elif command:
            board = _guess(screen, board, typed, devious)
    screen.end(board, review(board.rules, board.turns))
    return board


def _give_hint(screen: Screen, board: Board, shown: set[Fact]) -> set[Fact]:
    """Return the facts that it gave."""
    rules, turns = board.rules, board.turns
    if not turns:
        screen.say("There are no marks to go by yet. Type hint again for a best guess.")
    elif steps := next_hint(rules, turns, shown):
        screen.give_steps(steps)
        return {fact for step in steps for fact in step.finding.conclusion}
    else:
        code, known = code_to_build(rules, turns), Known.at_the_start(rules).adding(shown)
        screen.help_to_build(building_lines(code, turns, known, IN_ENGLISH))
    return set()


def _guess(screen: Screen, board: Board, typed: str, devious: bool) -> Board:
    try:
        guess = board.rules.parse(typed)
        if devious:
            secret = devious_secret(board.rules, board.turns, guess, random.SystemRandom())
            board = replace(board, secret=secret)
        board = board.guess(guess)
    except InvalidCode as error:
        screen.say(str(error))
    else:
        screen.mark(board)
    return board


def _ask_secret(screen: Screen, rules: Rules) -> Code:
    while True:
        typed = screen.ask_in_secret("The code (it will not show):")
        try:
            if _command(typed):
                return rules.parse(typed)
        except InvalidCode:
            # The engine's reason would quote part of the code to the other player.
            ban = "" if rules.repeats else ", all different"
            screen.say(f"A code is {rules.pegs} pegs of the first {rules.colors} colors{ban}.")


def _agrees(screen: Screen, question: str) -> bool:
    while (answer := _command(screen.ask_aloud(f"{question} [Y/n]"))) not in _YES | _NO:
        screen.say("Type y or n.")
    return answer in _YES


def _command(typed: str) -> str:
    """Tidy what was typed. Quitting works at every prompt, as the end of input does."""
    command = " ".join(typed.casefold().split())
    if command in _QUIT:
        raise EOFError
    return command
