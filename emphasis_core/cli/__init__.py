"""The `emphasis` command. Each module adds its commands with `register`, and imports heavy things inside them."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from emphasis_core.errors import EmphasisError

COMMAND_MODULES = ("app", "making", "batch", "listing", "measuring", "training")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="emphasis",
        description="Find the words that matter in a short text, and set them as a poster. "
        "Without a command, starts the web app.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMAND_MODULES:
        import_module(f"emphasis_core.cli.{name}").register(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that cannot show a letter should not cost the result.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = list(sys.argv[1:] if argv is None else argv)
    options = build_parser().parse_args(arguments or ["app"])
    try:
        return options.run(options) or 0
    except EmphasisError as error:
        print(f"emphasis: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("emphasis: interrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`; stop the flush at exit from complaining too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
