"""Pixels of any depth and colour space, brought to eight bits of sRGB."""

import io

import numpy as np
from PIL import Image

_BITS_PER_SAMPLE = 258


def scale_key(png: Image.Image, *, depth: int) -> None:
    """Pillow brings a PNG's pixels to eight bits, but leaves its transparent colour at the file's own depth."""
    key = png.info.get("transparency")
    if png.mode == "RGB" and key and depth == 16:
        png.info["transparency"] = tuple(channel >> 8 for channel in key)
    elif png.mode == "L" and key and key < 2**depth < 256:
        png.info["transparency"] = key * 255 // (2**depth - 1)


def eight_bit(image: Image.Image) -> Image.Image:
    if image.mode[0] in "IF":
        values = np.asarray(image)
        if image.mode == "F":
            grey = np.nan_to_num(values).clip(0, 255) * (255 if np.nanmax(values) <= 1 else 1)
        else:
            # Files of 12 and of 32 bits come in modes that do not tell their range.
            bits = getattr(image, "tag_v2", {}).get(_BITS_PER_SAMPLE, (16,))[0]
            grey = values >> max(0, (bits if bits < 32 else int(values.max()).bit_length()) - 8)
        result = Image.fromarray(grey.clip(0, 255).astype(np.uint8))
        if "transparency" not in image.info:
            return result
        result.putalpha(Image.fromarray(values != image.info["transparency"]))
        return result.convert("RGBA")
    if image.mode == "LAB":
        from PIL import ImageCms

        spaces = ImageCms.createProfile("LAB"), ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, *spaces, outputMode="RGB") or image
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        try:
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
        except ImageCms.PyCMSError:
            converted = None  # As in browsers, a profile that does not fit the pixels is ignored.
        if converted:
            return converted
    return image.convert(mode)
