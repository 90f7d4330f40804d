"""The commands for researchers, and the options that they share."""

import argparse
from typing import Any

FILE_HELP = "a file in the task's format, or train, dev or test"
SCORER_HELP = "a name from `emphasis list scorers`, a model's folder, or attention:MODEL:LAYER:HEAD[:METHOD]"


def register(commands: Any) -> None:
    from emphasis_core.cli import measuring, training

    measuring.register(commands)
    training.register(commands)


def add_device(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", help="cpu, cuda, cuda:N or mps (default: CUDA, else MPS, else the CPU)")
