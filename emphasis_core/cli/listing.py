"""`emphasis list`: the names that other commands take."""

import argparse
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from emphasis_core.errors import unknown_name
from emphasis_core.io.terminal import plain

# Where each table is, so that only the one asked for is imported.
_TABLES = {
    "styles": ("poster.styles", "styles"),
    "sizes": ("poster.sizes", "SIZES"),
    "palettes": ("poster.palettes", "PALETTES"),
    "backgrounds": ("poster.art.backgrounds", "BACKGROUNDS"),
    "pictures": ("poster.art.pictures", "pictures"),
    "pairings": ("poster.type.pairings", "PAIRINGS"),
    "purposes": ("reading.document", "PURPOSES"),
    "scorers": ("scorers", "list_scorers"),
    "recipes": ("training.recipes", "ALL_RECIPES"),
}


def register(commands: Any) -> None:
    parser = commands.add_parser("list", help=f"list the {', '.join(_TABLES)}")
    parser.add_argument("table", metavar="|".join(_TABLES))
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    if options.table not in _TABLES:
        raise unknown_name("list", options.table, _TABLES)
    module, name = _TABLES[options.table]
    table = getattr(import_module(f"emphasis_core.{module}"), name)
    table = table() if callable(table) else table
    if isinstance(table, Mapping):
        lines = {name: entry.description for name, entry in table.items()}
    elif isinstance(table[0], str):
        lines = dict.fromkeys(table, "")
    else:
        lines = {info.name: f"{info.description} ({info.label.removeprefix(f'{info.name} · ')})" for info in table}
    width = max(map(len, lines))
    for name, description in lines.items():
        print(plain(f"{name:<{width}}  {description}".rstrip()))
