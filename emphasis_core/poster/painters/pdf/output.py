"""Numbered objects written out as soon as they are whole, so that a long document needs no more memory than a page."""

import hashlib
from array import array
from typing import BinaryIO

import pydyf


class Output:
    def __init__(self, target: BinaryIO) -> None:
        self._target, self._hash, self._position = target, hashlib.md5(usedforsecurity=False), 0
        self._offsets = array("Q")
        self._waiting: list[pydyf.Object] = []
        self._held: list[pydyf.Object] = []
        self._write(b"%PDF-1.7\n%\xf0\x9f\x96\xa4\n")

    def add(self, entry: pydyf.Object, *, held: bool = False) -> None:
        """Give it its number. It can be changed until the next `flush`, or until `finish` if it is `held`."""
        self._offsets.append(0)
        entry.number = len(self._offsets)
        (self._held if held else self._waiting).append(entry)

    def flush(self) -> None:
        for entry in self._waiting:
            self._offsets[entry.number - 1] = self._position
            self._write(entry.indirect + b"\n")
        self._waiting.clear()

    def finish(self, catalog: pydyf.Dictionary, info: pydyf.Dictionary) -> None:
        """The `info` comes last, so that a file's maker can be told from its end."""
        self._waiting += self._held
        self.add(catalog)
        self.add(info)
        self.flush()
        start, size, identity = self._position, len(self._offsets) + 1, f"<{self._hash.hexdigest()}>"
        self._write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        for offset in self._offsets:
            self._write(b"%010d 00000 n \n" % offset)
        trailer = {"Size": size, "Root": catalog.reference, "Info": info.reference, "ID": pydyf.Array([identity] * 2)}
        self._write(b"trailer\n%b\nstartxref\n%d\n%%%%EOF\n" % (pydyf.Dictionary(trailer).data, start))

    def _write(self, data: bytes) -> None:
        self._target.write(data)
        self._hash.update(data)
        self._position += len(data)
