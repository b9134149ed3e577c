"""The `mastermind` command.

Each subcommand imports what it needs when it runs, so that `play` and `--help` load no Django.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from importlib.metadata import version
from pathlib import Path
from shlex import join
from typing import NoReturn

from games.engine import LIMITS, InvalidRules, Rules

from .environment import SetupError

_RULE_FLAGS = {
    f"--no-{setting}" if default is True else f"--{setting}": (setting, default)
    for setting, default in asdict(Rules()).items()
}
_SWITCH_HELP = {"hard": "make every guess fit all the marks so far"}


def main(argv: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if argv is None else argv)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mastermind_site.settings")
    # NumPy would start a busy thread on each core for linear algebra, which the solver never does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        _run(words)
    except (SetupError, InvalidRules) as error:
        sys.exit(f"mastermind: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _run(words: list[str]) -> None:
    if words[:1] == ["manage"]:
        # These words bypass argparse, which would take options that are meant for Django.
        _manage(words[1:])
        return
    if not words or words[0].startswith(("--host", "--port", "--workers")):
        words.insert(0, "serve")
    elif words[0].startswith((*_RULE_FLAGS, "--two-players", "--devious")):
        raise SetupError(f"that option is for the terminal game: mastermind play {join(words)}")
    options = _parser().parse_args(words)
    options.run(options)


def _manage(words: list[str]) -> None:
    from django.core.management import execute_from_command_line

    if words[:1] == ["createsuperuser"]:
        # This is often the first command that anyone runs, when there are no tables yet.
        execute_from_command_line([sys.argv[0], "migrate", "--verbosity=0"])
    execute_from_command_line([sys.argv[0], *words])


def _serve(options: argparse.Namespace) -> None:
    from .serving.server import serve

    serve(host=options.host, port=options.port, workers=options.workers)


def _play(options: argparse.Namespace) -> None:
    from games.terminal import play

    play(_rules(options), two_players=options.two_players, devious=options.devious)


def _bench(options: argparse.Namespace) -> None:
    from games.terminal.bench import run_bench

    run_bench(options.file, _rules(options), options.codes)


def _rules(options: argparse.Namespace) -> Rules:
    return Rules(*(getattr(options, setting) for setting, _ in _RULE_FLAGS.values()))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="mastermind", description="Play Mastermind.")
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {version('mastermind-site')}"
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    port, workers = partial(_number, "port", 0, 65535), partial(_number, "number", 1, 256)
    serve = commands.add_parser("serve", help="serve the site (the default)")
    serve.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 opens the site to your network (%(default)s)",
    )
    serve.add_argument("--port", type=port, default=8000, help="the port (%(default)s)")
    serve.add_argument(
        "--workers", type=workers, metavar="N", help="run this many processes, under gunicorn"
    )
    serve.set_defaults(run=_serve)

    play = commands.add_parser("play", help="play in this terminal")
    _add_rule_flags(play)
    maker = play.add_mutually_exclusive_group()
    maker.add_argument(
        "--two-players", action="store_true", help="take turns setting the code, for points"
    )
    maker.add_argument(
        "--devious", action="store_true", help="get the marks that leave the most codes"
    )
    play.set_defaults(run=_play)

    bench = commands.add_parser("bench", help="measure a strategy of your own")
    bench.add_argument("file", type=Path, help="a Python file that defines guess(rules, turns)")
    _add_rule_flags(bench)
    bench.add_argument(
        "--codes",
        type=partial(_number, "number", 1, 100_000),
        metavar="N",
        help="play this many codes (all of a board of up to 5,040, or else 200)",
    )
    bench.set_defaults(run=_bench)

    commands.add_parser("manage", help="run a Django command, such as createsuperuser")
    return parser


def _add_rule_flags(command: argparse.ArgumentParser) -> None:
    for flag, (setting, default) in _RULE_FLAGS.items():
        if setting in LIMITS:
            described = "from {} to {} (%(default)s)".format(*LIMITS[setting])
            command.add_argument(flag, type=int, default=default, metavar="N", help=described)
        else:
            action, turn = ("store_false", "off") if default else ("store_true", "on")
            described = _SWITCH_HELP.get(setting, f"turn {setting} {turn}")
            command.add_argument(flag, dest=setting, action=action, help=described)


def _number(noun: str, low: int, high: int, text: str) -> int:
    if not text.isdecimal() or not low <= int(text) <= high:
        raise argparse.ArgumentTypeError(f"{text!r} is not a {noun} from {low} to {high}")
    return int(text)
