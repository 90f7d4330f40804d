"""A Scene that uses everything a painter must draw, and a comparison of what they drew."""

import numpy as np
from PIL import Image, ImageFilter

from emphasis_core.poster.geometry import Box, rectangle, star
from emphasis_core.poster.scene.items import Fill, Group, Picture, Scene, Shape, Text
from emphasis_core.poster.scene.paths import oval, rounded_box, through, turned
from emphasis_core.poster.sizes import Size
from emphasis_core.poster.type.shaping import shape
from emphasis_core.poster.type.typefaces import typeface_for

PAPER, RED, BLUE, INK = (250, 245, 230), (200, 40, 30), (20, 70, 160), (20, 20, 20)


def assert_alike(one, other):
    """Alike but for the antialiasing of edges."""
    assert one.size == other.size
    blurred = (np.asarray(image.convert("RGB").filter(ImageFilter.GaussianBlur(1.5)), int) for image in (one, other))
    difference = np.abs(np.subtract(*blurred)).max(-1)
    assert difference.mean() < 3
    assert difference.max() < 90


def word(text: str, index: int | None, x: float, y: float, size: float, *, level: int = 0, **more) -> Text:
    return Text(index, shape(text, typeface_for("Inter-800", text), levels=(level,)), x, y, size, INK, **more)


def sampler() -> Scene:
    pentagram = [star((100, 100), 80, 80, 5)[n] for n in (0, 4, 8, 2, 6)]
    rings = oval(Box(420, 30, 560, 170)) + oval(Box(460, 70, 520, 130))
    ramp = Image.linear_gradient("L")
    photo = Image.merge("RGB", (ramp, ramp.rotate(90), Image.new("L", ramp.size, 120)))
    veiled = Image.merge("RGBA", (*photo.split(), ramp))
    icon = (
        Shape(oval(Box(2, 2, 22, 22)), BLUE, INK, 1.5),
        Shape(through([(7, 12), (11, 17), (17, 7)], closed=False), stroke=PAPER, weight=2.5),
    )
    tab = (Fill((rectangle(Box(440, 440, 590, 490)),), RED), word("Call me", None, 450, 478, 34))
    items = (
        Shape(through(pentagram), RED),
        Group((Shape(through(pentagram), RED, even_odd=True),), (1, 0, 0, 1, 190, 0)),
        Shape(rings, BLUE, even_odd=True),
        Group((Picture(photo, Box(0, 180, 220, 420)),), clip=rounded_box(Box(20, 200, 200, 400), 90, 0)),
        Group((Group(icon, (7, 0, 0, 7, 0, 0)),), (1, 0, 0, 1, 220, 210), clip=through(rectangle(Box(0, 0, 600, 350)))),
        Group((Picture(photo, Box(430, 230, 550, 350)),), turned((490, 290), 20)),
        Group(tab, turned((515, 465), -90)),
        Shape(through([(30, 500), (90, 440), (150, 500), (100, 510)], closed=False), stroke=BLUE, weight=22),
        Picture(veiled, Box(120, 430, 260, 540)),
        Group(
            (Group(icon, (-6, 0, 0, 6, 430, 410), clip=oval(Box(250, 400, 370, 560))),),
            clip=oval(Box(280, 380, 480, 520)),
        ),
        word("Office 🎉", 0, 20, 640, 80),
        word("مرحبا", 1, 380, 640, 80, level=1),
        word("नमस्ते", 2, 20, 740, 70),
        word("slanted", 3, 280, 750, 60, slant=-0.1),
    )
    return Scene(Size(600, 800), 0, PAPER, items, "Sampler")
