"""The file's numbered objects, and the colour profile and pictures that its pages share."""

import hashlib
import zlib
from typing import Any

import pydyf
from PIL import Image

from emphasis_core.poster.painters.bitmaps import is_photographic, srgb_profile, to_jpeg


class File:
    def __init__(self) -> None:
        self.pdf = pydyf.PDF()
        self.profile = self.stream(srgb_profile(), N=3, Alternate="/DeviceRGB")
        self.srgb = pydyf.Array(["/ICCBased", self.profile])
        self._pictures: dict[tuple[bytes, int], bytes] = {}

    def dictionary(self, **entries: Any) -> pydyf.Dictionary:
        """It can still be changed, until the file is written."""
        self.pdf.add_object(dictionary := pydyf.Dictionary(entries))
        return dictionary

    def stream(self, data: bytes, **entries: Any) -> bytes:
        """The reference of a new stream, which is compressed unless it names a filter."""
        if "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data), "/FlateDecode"
        self.pdf.add_object(stream := pydyf.Stream([data], entries))
        return stream.reference

    def picture(self, image: Image.Image) -> bytes:
        """The reference of a picture, which is stored once however many pages show it."""
        key = hashlib.sha256(image.tobytes()).digest(), image.width
        if key not in self._pictures:
            entries = {
                "Type": "/XObject",
                "Subtype": "/Image",
                "Width": image.width,
                "Height": image.height,
                "BitsPerComponent": 8,
                "Interpolate": "true",
            }
            if image.mode == "RGBA":
                entries["SMask"] = self.stream(image.getchannel("A").tobytes(), ColorSpace="/DeviceGray", **entries)
            if is_photographic(image):
                data, entries["Filter"] = to_jpeg(image), "/DCTDecode"
            else:
                data = image.convert("RGB").tobytes()
            self._pictures[key] = self.stream(data, ColorSpace=self.srgb, **entries)
        return self._pictures[key]
