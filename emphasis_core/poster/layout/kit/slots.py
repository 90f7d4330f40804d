"""The place of a poster's picture, which the user's photo takes if there is one."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from emphasis_core.poster.art.pictures import draw_picture, pictures
from emphasis_core.poster.art.pictures.library import picture_drawing
from emphasis_core.poster.color import Color, contrast, is_dark
from emphasis_core.poster.geometry import Box, Point, arc, star
from emphasis_core.poster.layout.kit import signs
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.photos import photo
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item, Shape
from emphasis_core.poster.scene.paths import oval, rounded_box
from emphasis_core.reading.document import SIGNS

Mount = Literal["none", "disc", "arch", "panel", "bleed", "line", "sign"]
"""What a picture stands on. "line" is line art in one ink, and "sign" a pictogram on a disc."""
_CHEERFUL = ("event", "offer", "advert", "greeting", "message")
# The side, the distance in radii, the height as a share of the picture's, and the size in radii.
_SPARKLES = (
    (-1, 1.7, 0.26, 1),
    (-1, 2.9, 0.5, 0.55),
    (-1, 1.3, 0.72, 0.2),
    (1, 1.7, 0.72, 1),
    (1, 2.8, 0.44, 0.2),
    (1, 1.3, 0.2, 0.55),
)
_SHOWS = 1.45
"""The mean contrast along its outline at which a picture stands clear of its ground."""
_LOW_INK_SIDE = 46
"""The largest picture in low ink, in units."""


def picture(mount: Mount = "disc", size: float = 32, *, most: float = 62, sparkles: bool = False) -> Node:
    """`size` is its usual height in units, and `most` its limit. `sparkles` scatters a few beside it.

    Whatever the mount, a forbidden thing is crossed out, a hazard is in a triangle, and a lost thing is in one ink.
    """

    def lay(frame: Frame, width: float) -> Laid | None:
        stage, name = frame.stage, frame.stage.picture
        if stage.photo is not None:
            return photo(frame, width, {"disc": "circle", "arch": "arch", "bleed": "bleed"}.get(mount, "box"), size)
        if name is None and mount != "sign":
            return None
        aspect, draw = _drawing(frame, mount)
        limit = min(
            (min(most, _LOW_INK_SIDE) if stage.low_ink and mount != "sign" else most)
            * stage.unit
            / math.sqrt(max(aspect, 1)),
            width / aspect,
        )

        def sized(height: float) -> Laid:
            height = min(height, limit)
            wide = width if mount == "panel" and draw is _on_panel else height * aspect

            def place(box: Box) -> list[Mark]:
                slot = frame.slot(box, wide, "center")
                art = Art(slot, lambda: draw(frame, name, slot), _COVER.get(draw, 0.7), subject=name is not None)
                return [*(_sparkles(frame, box, slot) if sparkles else ()), art]

            return Laid(wide, height, place, sized, 1.1)

        return sized(size * stage.unit * frame.scale(1.3))

    return lay


_COVER: dict[object, float] = {
    signs.ring_and_bar: 0.56,
    signs.triangle: 0.6,
    signs.plaque: 0.9,
    signs.safety: 0.9,
    signs.stop: 0.84,
}


def _drawing(frame: Frame, mount: Mount) -> tuple[float, Callable[[Frame, str | None, Box], list[Item]]]:
    stage = frame.stage
    if stage.copy.document.safety and stage.picture == stage.copy.document.picture:
        return 1, signs.safety
    if stage.purpose == "prohibition":
        return 1, signs.ring_and_bar if stage.picture else signs.stop
    if stage.purpose == "warning":
        return signs.TRIANGLE_ASPECT, signs.triangle
    if mount == "sign" or stage.picture is None:
        return 1, signs.plaque
    if stage.purpose == "lost":
        return 1, _as_emblem
    if mount == "line":
        return pictures()[stage.picture].aspect, _as_line
    if stage.low_ink or mount == "none":
        return pictures()[stage.picture].aspect, _bare
    return {"arch": (0.92, _on_arch), "panel": (1, _on_panel)}.get(mount, (1, _on_disc))


def drawn_picture(frame: Frame, name: str, box: Box, behind: Sequence[Color] = (), turn: float = 0) -> Item:
    mode: Literal["line", "color"] = "line" if frame.stage.mono else "color"
    grounds = [*behind] or [frame.palette.paper]
    return draw_picture(name, box, palette=frame.palette, behind=grounds, mode=mode, turn=turn, mirrored=frame.mirrored)


def mount_color(frame: Frame) -> Color:
    """A picture in the palette's inks takes a bright ground. One in its own colours takes a quiet one, if it shows."""
    palette, name = frame.palette, frame.stage.picture
    if not (name and pictures()[name].natural):
        return palette.halo if frame.stage.tone == "solemn" else palette.fill("bright")
    patches = picture_drawing(name, "color").patches

    def showing(ground: Color) -> float:
        return min(_SHOWS, sum(patch.outline * min(2.2, contrast(patch.color, ground)) for patch in patches))

    grounds = (palette.halo, palette.second, palette.fill("tint"), palette.fill("deep"))
    return max((color for color in grounds if contrast(color, palette.paper) > 1.1), key=showing, default=palette.halo)


def _bare(frame: Frame, name: str | None, box: Box) -> list[Item]:
    return [drawn_picture(frame, name, box)] if name else []


def _as_line(frame: Frame, name: str | None, box: Box) -> list[Item]:
    palette = frame.palette
    return (
        [draw_picture(name, box, palette=palette, behind=[palette.paper], mode="line", ink=palette.accent)]
        if name
        else []
    )


def _as_emblem(frame: Frame, name: str | None, box: Box) -> list[Item]:
    """In one ink, since a drawing's colours could contradict the description of a lost thing."""
    ground = frame if frame.stage.low_ink else frame.on("deep" if is_dark(frame.palette.ink) else "pop")
    palette, inner = ground.palette, box.grown(-0.17 * box.width * (not frame.stage.low_ink))
    art = (
        [draw_picture(name, inner, palette=palette, behind=[palette.paper], mode="sign", ink=palette.ink)]
        if name
        else []
    )
    return [Shape(oval(box), palette.paper), *art]


def _mounted(frame: Frame, name: str | None, ground: Shape, box: Box) -> list[Item]:
    return [ground, drawn_picture(frame, name, box, [ground.fill or frame.palette.paper])] if name else []


def _on_disc(frame: Frame, name: str | None, box: Box) -> list[Item]:
    return _mounted(frame, name, Shape(oval(box), mount_color(frame)), box.grown(-0.155 * box.width))


def _on_arch(frame: Frame, name: str | None, box: Box) -> list[Item]:
    arch = Shape(rounded_box(box, box.width / 2, 0.02 * box.width), mount_color(frame))
    return _mounted(frame, name, arch, box.part(0.14, 0.2, 0.86, 0.9))


def _on_panel(frame: Frame, name: str | None, box: Box) -> list[Item]:
    panel = Shape(rounded_box(box, 0.06 * box.short), mount_color(frame))
    return _mounted(frame, name, panel, box.grown(-0.1 * box.short))


def motifs(stage: Stage) -> tuple[str, ...]:
    """The pictures that go with the poster's own."""
    if stage.picture is None or stage.purpose in SIGNS:
        return ()
    document = stage.copy.document
    names = document.motifs if stage.picture == document.picture else pictures()[stage.picture].companions
    return tuple(name for name in names if name in pictures() and pictures()[name].colored)


def _sparkles(frame: Frame, row: Box, slot: Box) -> list[Mark]:
    stage, palette = frame.stage, frame.palette
    room = (row.width - slot.width) / 2
    radius = min(0.11 * slot.height, 0.26 * room)
    if radius < 2 * stage.unit or stage.tone == "solemn" or stage.purpose not in _CHEERFUL:
        return []
    marks: list[Mark] = []
    for side, away, down, share in _SPARKLES:
        center = (slot.center[0] + side * (slot.width / 2 + away * radius), slot.top + down * slot.height)
        shape = star(center, share * radius, 0.3 * share * radius, 4) if share > 0.3 else arc(center, share * radius)
        marks.append(Fill((shape,), palette.accent if share > 0.7 else palette.second))
    return marks


def motif(frame: Frame, name: str, center: Point, side: float, turn: float) -> Art:
    box = Box(*center, *center).grown(side / 2)
    return Art(box, lambda: [drawn_picture(frame, name, box, turn=turn)], 0.5)


def badged(art: Node, badge: Node) -> Node:
    """A badge at the foot of a picture. It laps over a drawing's edge, and stays clear of a photo."""

    def lay(frame: Frame, width: float) -> Laid | None:
        disc = badge(frame, 0.45 * width)
        lap = 0.25 * disc.width if disc and disc.width == disc.height and frame.stage.photo is None else -frame.space(2)
        inner = art(frame, width - disc.width + lap) if disc else None
        if disc is None or inner is None:
            return (badge if disc else art)(frame, width)

        def around(shown: Laid) -> Laid:
            whole = shown.width + disc.width - lap

            def place(box: Box) -> list[Mark]:
                row = frame.slot(box, whole, "center")
                return [
                    *shown.put(frame.slot(row, shown.width, "start")),
                    *disc.put(frame.slot(row, disc.width, "end"), 1),
                ]

            height = max(shown.height, disc.height)
            return replace(shown, width=whole, height=height, place=place, grow=lambda h: around(inner.grown(h)))

        return around(inner)

    return lay
