"""Output that cannot command a terminal, and whose loss does not end the work."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# A progress bar starts each line with a return, and writes its moves up by themselves.
_BAR_MOVES = re.compile(r"(?:\x1b\[A)+\Z|\r(?: *\r)?|")


def plain(text: str) -> str:
    """The text with its control codes spelled out, as in \\x1b. Tabs and line feeds stay."""
    return _CONTROL.sub(lambda code: code[0].encode("unicode_escape").decode(), text)


class Outlet:
    """A standard stream that takes everything, even once its reader has gone or its disk is full."""

    def __init__(self, stream: TextIO | None, *, escape: bool) -> None:
        self._stream, self._escape = stream or io.StringIO(), escape
        self.failure: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            # A terminal that cannot show a letter should not cost the result.
            stream.reconfigure(errors="backslashreplace")

    def write(self, text: str) -> int:
        shown = text
        if self._escape and (moves := _BAR_MOVES.match(text)):
            shown = moves[0] + plain(text[moves.end() :])
        with self._surviving():
            self._stream.write(shown)
        return len(text)

    def flush(self) -> None:
        with self._surviving():
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = self.failure or error
            # Python flushes the stream once more as it exits, and would change the status if that failed.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[Outlet]:
    """Put an Outlet before each standard stream, and give standard output's. Standard error shows no control code."""
    output, errors = Outlet(sys.stdout, escape=False), Outlet(sys.stderr, escape=True)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        try:
            yield output
        finally:
            output.flush()
            errors.flush()
