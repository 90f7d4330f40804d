"""The file's numbered objects, and the colour profile, pictures, drawings and gradients that its pages share."""

import hashlib
import zlib
from collections import OrderedDict, deque
from collections.abc import Callable
from itertools import pairwise
from typing import Any, BinaryIO

import pydyf
from PIL import Image

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.painters.bitmaps import is_photographic, srgb_profile, to_jpeg
from emphasis_core.poster.painters.pdf.output import Output
from emphasis_core.poster.scene.items import Gradient, Group, Item

_REMEMBERED_DRAWINGS, _REMEMBERED_PICTURES = 512, 16


class File:
    def __init__(self, target: BinaryIO) -> None:
        self.output = Output(target)
        self.profile = self.stream(srgb_profile(), N=3, Alternate="/DeviceRGB")
        self.srgb = pydyf.Array(["/ICCBased", self.profile])
        self._pictures: dict[tuple[bytes, int, bool], bytes] = {}
        self._last_pictures: deque[tuple[Image.Image, bytes]] = deque(maxlen=_REMEMBERED_PICTURES)
        self._forms: dict[bytes, bytes] = {}
        self._recent: OrderedDict[int, tuple[object, bytes]] = OrderedDict()
        self._shadings: dict[tuple[Gradient, bool, bool], bytes] = {}
        self._opacities: dict[tuple[float, tuple[Gradient, Box] | None], bytes] = {}

    def dictionary(self, *, held: bool = False, **entries: Any) -> pydyf.Dictionary:
        """It can still be changed until its page is written, or until the file ends if it is `held`."""
        self.output.add(dictionary := pydyf.Dictionary(entries), held=held)
        return dictionary

    def stream(self, data: bytes, **entries: Any) -> bytes:
        """The reference of a new stream, which is compressed unless it names a filter."""
        if "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data), "/FlateDecode"
        self.output.add(stream := pydyf.Stream([data], entries))
        return stream.reference

    def knows(self, items: tuple[Item, ...]) -> bool:
        return id(items) in self._recent

    def form(self, items: tuple[Item, ...], written: Callable[[], tuple[bytes, pydyf.Dictionary]]) -> bytes:
        """The reference of a drawing. Equal ones are stored once, and the very same one is not even written again."""
        if id(items) not in self._recent:
            data, resources = written()
            if (digest := hashlib.sha256(data).digest()) not in self._forms:
                box = Group(items).box
                bounds = pydyf.Array(box.grown(1 + 0.1 * box.short))
                self._forms[digest] = self.stream(
                    data, Type="/XObject", Subtype="/Form", BBox=bounds, Resources=resources
                )
            # Holding the items keeps their id from passing to others.
            self._recent[id(items)] = items, self._forms[digest]
            if len(self._recent) > _REMEMBERED_DRAWINGS:
                self._recent.popitem(last=False)
        self._recent.move_to_end(id(items))
        return self._recent[id(items)][1]

    def picture(self, image: Image.Image, *, grey: bool) -> bytes:
        """The reference of a picture, which is stored once however many pages show it."""
        known = next((pair for pair in self._last_pictures if pair[0] is image), None)
        if known is None:
            self._last_pictures.append(known := (image, hashlib.sha256(image.tobytes()).digest()))
        key = known[1], image.width, grey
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
            if grey:
                data = image.convert("L").tobytes()
            elif is_photographic(image):
                data, entries["Filter"] = to_jpeg(image), "/DCTDecode"
            else:
                data = image.convert("RGB").tobytes()
            self._pictures[key] = self.stream(data, ColorSpace="/DeviceGray" if grey else self.srgb, **entries)
        return self._pictures[key]

    def shading(self, gradient: Gradient, *, grey: bool = False, of_opacity: bool = False) -> bytes:
        """The reference of a gradient's colours, or of its opacity as shades of grey."""
        if (key := (gradient, grey, of_opacity)) not in self._shadings:
            values = [
                [stop.opacity] if of_opacity else [part / 255 for part in stop.color[: 1 if grey else 3]]
                for stop in gradient.stops
            ]
            steps = [_entries(FunctionType=2, Domain=[0, 1], C0=one, C1=other, N=1) for one, other in pairwise(values)]
            bounds = [stop.offset for stop in gradient.stops[1:-1]]
            start, radial = gradient.start, gradient.radial
            self._shadings[key] = self.dictionary(
                ShadingType=3 if radial else 2,
                ColorSpace="/DeviceGray" if grey or of_opacity else self.srgb,
                Coords=pydyf.Array([*start, 0, *start, gradient.length] if radial else [*start, *gradient.end]),
                Extend=pydyf.Array(["true", "true"]),
                Function=_entries(
                    FunctionType=3, Domain=[0, 1], Functions=steps, Bounds=bounds, Encode=[0, 1] * len(steps)
                ),
            ).reference
        return self._shadings[key]

    def opacity(self, opacity: float, mask: tuple[Gradient, Box] | None = None) -> bytes:
        """The reference of a graphics state that paints with this opacity, times a gradient's within a box."""
        if (opacity, mask) not in self._opacities:
            state = self.dictionary(Type="/ExtGState", ca=opacity, CA=opacity)
            if mask:
                form = self.stream(
                    b"/Fade sh",
                    Type="/XObject",
                    Subtype="/Form",
                    BBox=pydyf.Array(mask[1].grown(1)),
                    Group=_entries(S="/Transparency", CS="/DeviceGray"),
                    Resources=_entries(Shading=_entries(Fade=self.shading(mask[0], of_opacity=True))),
                )
                state["SMask"] = _entries(S="/Luminosity", G=form)
            self._opacities[opacity, mask] = state.reference
        return self._opacities[opacity, mask]


def _entries(**entries: Any) -> pydyf.Dictionary:
    return pydyf.Dictionary(
        {key: pydyf.Array(each) if isinstance(each, list) else each for key, each in entries.items()}
    )
