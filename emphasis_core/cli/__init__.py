"""The `emphasis` command. Each module adds its commands with `register`, and imports heavy things inside them."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import write_error
from emphasis_core.io.terminal import guarded_streams

COMMAND_MODULES = ("app", "reading", "making", "batch", "listing", "measuring", "training")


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
    with guarded_streams() as output:
        status = _run(list(sys.argv[1:] if argv is None else argv) or ["app"])
        output.flush()
        # A reader that has gone, as with `| head`, had all that it wanted.
        if output.failure and not isinstance(output.failure, BrokenPipeError):
            print(f"emphasis: {write_error('standard output', output.failure)}", file=sys.stderr)
            return status or 2
        return status


def _run(arguments: list[str]) -> int:
    options = build_parser().parse_args(arguments)
    try:
        return options.run(options) or 0
    except EmphasisError as error:
        print(f"emphasis: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("emphasis: interrupted.", file=sys.stderr)
        return 130
