"""Colour spaces that a file names by the numbers of ITU-T H.273, in place of a profile: HEIC's nclx and PNG's cICP."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Values = NDArray[np.float64]
_D65, _ILLUMINANT_C = (0.3127, 0.3290), (0.310, 0.316)
_NTSC = ((0.630, 0.340), (0.310, 0.595), (0.155, 0.070), _D65)
_P3 = ((0.680, 0.320), (0.265, 0.690), (0.150, 0.060))
_SRGB = 1
_PRIMARIES = {
    _SRGB: ((0.640, 0.330), (0.300, 0.600), (0.150, 0.060), _D65),
    4: ((0.67, 0.33), (0.21, 0.71), (0.14, 0.08), _ILLUMINANT_C),
    5: ((0.64, 0.33), (0.29, 0.60), (0.15, 0.06), _D65),
    6: _NTSC,
    7: _NTSC,
    9: ((0.708, 0.292), (0.170, 0.797), (0.131, 0.046), _D65),
    11: (*_P3, (0.314, 0.351)),
    12: (*_P3, _D65),
}
"""Red, green, blue and white. Any other number, such as 2 for "unspecified", is taken for sRGB."""
_GAMMAS = {4: 2.2, 5: 2.8, 8: 1.0, 17: 2.6}
_PQ, _HLG = 16, 18
_WHITE_NITS, _HLG_WHITE = 203, 0.265
"""Paper white in the two kinds of HDR, by ITU-R BT.2408."""
_KNEE = 0.6
"""The light above which HDR's highlights are eased toward white."""
_STEPS = 52
"""The table's points lie on every fifth level."""


def named_space(file: Image.Image, data: bytes) -> tuple[int, int] | None:
    """The numbers of the file's primaries and of its transfer curve, unless they come to sRGB."""
    if nclx := file.info.get("nclx_profile"):
        primaries, curve = nclx["color_primaries"], nclx["transfer_characteristics"]
    elif file.format == "PNG" and (start := data.find(b"\0\0\0\x04cICP", 0, data.find(b"IDAT"))) > 0:
        primaries, curve = data[start + 8 : start + 10]
    else:
        return None
    primaries = primaries if primaries in _PRIMARIES else _SRGB
    return (primaries, curve) if primaries != _SRGB or curve in (*_GAMMAS, _PQ, _HLG) else None


def from_named_space(image: Image.Image, primaries: int, curve: int) -> Image.Image:
    """`image` is RGB or RGBA. Colours that sRGB lacks are clipped, as a browser clips them."""
    return image.filter(_table(primaries, curve))


@lru_cache(maxsize=2)
def _table(primaries: int, curve: int) -> ImageFilter.Color3DLUT:
    blue, green, red = np.mgrid[0 : 1 : _STEPS * 1j, 0 : 1 : _STEPS * 1j, 0 : 1 : _STEPS * 1j]
    light = _light(np.stack([red, green, blue], axis=-1), curve)
    light = light @ np.linalg.solve(_to_xyz(_SRGB), _to_xyz(primaries)).T
    # The file's white becomes the paper's.
    light /= np.linalg.solve(_to_xyz(_SRGB), _to_xyz(primaries).sum(axis=1))
    if curve in (_PQ, _HLG):
        light = np.where(light > _KNEE, _KNEE + (1 - _KNEE) * np.tanh((light - _KNEE) / (1 - _KNEE)), light)
    light = light.clip(0, 1)
    encoded = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return ImageFilter.Color3DLUT(_STEPS, encoded.astype(np.float32).ravel().tolist())


def _light(signal: Values, curve: int) -> Values:
    """Linear light, with white at 1. Video's ordinary curves are shown as sRGB's, as browsers show them."""
    if curve == _PQ:
        root = signal ** (1 / 78.84375)
        nits = 10_000 * (np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125)
        return nits / _WHITE_NITS
    if curve == _HLG:
        bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return np.where(signal <= 0.5, signal**2 / 3, bright) / _HLG_WHITE
    if curve in _GAMMAS:
        return signal ** _GAMMAS[curve]
    return np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)


def _to_xyz(primaries: int) -> Values:
    points = np.array([(x / y, 1, (1 - x - y) / y) for x, y in _PRIMARIES[primaries]]).T
    return points[:, :3] * np.linalg.solve(points[:, :3], points[:, 3])
