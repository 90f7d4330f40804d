"""Where the app keeps things, and writing that never leaves half a file."""

import errno
import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from emphasis_core.errors import EmphasisError

RESOURCES = Path(__file__).parents[1] / "resources"
PARTIAL_FILES = f".{'[0-9a-f]' * 16}.part"
"""The pattern of the names that files have while they are written."""


def cache_dir() -> Path:
    """The folder for downloads that can be fetched again."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("EMPHASIS_CACHE_DIR") or user_cache_path("emphasis-studio", appauthor=False))


def models_dir() -> Path:
    """The folder whose trained models the scorer menus list."""
    from platformdirs import user_data_path

    return Path(os.environ.get("EMPHASIS_MODELS_DIR") or user_data_path("emphasis-studio", appauthor=False) / "models")


def write_error(path: str | os.PathLike[str], error: OSError) -> EmphasisError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return EmphasisError(f"Cannot write {path}: the disk is full. Free some space, or write to another disk.")
    if error.errno == errno.ENOENT:
        return EmphasisError(f"Cannot write {path}: its folder does not exist. Create the folder, or choose another.")
    return EmphasisError(f"Cannot write {path}: {error.strerror or error}. Choose a place that you can write to.")


@contextmanager
def atomic_file(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Open a file that takes the name `path` only once it is whole and on the disk."""
    try:
        target = Path(os.path.realpath(path))
    except ValueError as error:
        raise EmphasisError(f"Cannot write {path}: this system cannot spell that name. Use plainer letters.") from error
    partial = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        if target.exists() and not target.is_file():
            raise EmphasisError(f"Cannot write {path}: it is a folder or a device. Give the name of a file.")
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise write_error(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def write_atomic(path: str | os.PathLike[str], data: bytes) -> None:
    with atomic_file(path) as file:
        file.write(data)


def same_file(one: str | os.PathLike[str], other: str | os.PathLike[str]) -> bool:
    """Whether two paths lead to one file, through links too. Neither need exist."""
    try:
        return Path(one).samefile(other)
    except (OSError, ValueError):
        if os.path.exists(one) or os.path.exists(other):  # noqa: PTH110 (Path.exists can raise)
            return False
    with suppress(ValueError):
        # Windows and macOS take names that differ only in case for the same.
        return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
    return False


def check_outputs(
    outputs: Iterable[str | os.PathLike[str] | None], inputs: Iterable[str | os.PathLike[str] | None] = ()
) -> None:
    """Refuse an output that would replace an input or another output. A None stands for an option left out."""
    taken = [(path, "one of the inputs") for path in inputs if path]
    for output in filter(None, outputs):
        if clash := next((what for path, what in taken if same_file(output, path)), None):
            raise EmphasisError(f"Writing {output} would replace {clash}. Choose another name or folder.")
        taken.append((output, "another output"))


def read_bytes(path: str | os.PathLike[str], *, what: str, limit: int) -> bytes:
    """Read a user's file of at most `limit` bytes; `what` names it in messages."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise EmphasisError(f"Cannot read the {what} {path}: {cause}. Check the path.") from error
    if len(data) > limit:
        raise EmphasisError(f"The {what} {path} is larger than {limit // 10**6} MB. Use a smaller one.")
    return data
