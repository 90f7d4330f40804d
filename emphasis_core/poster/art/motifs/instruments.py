"""Musical instruments and notes."""

from functools import lru_cache

from emphasis_core.poster.art.motifs.staging import BRASS, IRON, SHADE, STEEL, pair, solid, symmetric
from emphasis_core.poster.art.pen import (
    CREAM,
    Ink,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    polar,
    radial,
    rect,
    shape,
    star,
)
from emphasis_core.poster.scene.items import Group

_SOUND_HOLE = "M0 0q-8-4-9 8q-1 14 4 28q3 14-6 12"


@lru_cache(maxsize=16)
def notes(ink: Ink) -> tuple[Group, Group]:
    """A quaver and a pair of them, about 40 tall."""
    head = at(ellipse(0, 0, 8, 6, ink), turn=-20)
    one = group(at(head, -5, 14), shape("M0 13V-22h3q2 8 9 12q7 7 0 18q2-13-9-17V13Z", ink))
    return one, group(at(head, -14, 16), at(head, 10, 11), shape("M-9 15V-16L18-22V10h-3V-12L-6-7V15Z", ink))


@lru_cache(maxsize=8)
def guitar(ink: Ink) -> Group:
    """140 wide and 390 tall."""
    body = symmetric((0, -168), (20, -168), (36, -186), (52, -166), (50, -134), (41, -110), (62, -78), (70, -42),
                     (48, -8), (0, 0))  # fmt: skip
    return group(
        shape(body, CREAM, edge=CREAM, weight=7),
        solid(body, radial((-4, -76), 105, lighter(ink, 0.2), ink, darker(ink, 0.45)), 9),
        pair(at(line(_SOUND_HOLE, IRON, 4.5), -32, -96, flip=True, turn=14)),
        shape("M16-146q22 6 20 40q-2 12-20 10Z", CREAM),
        rect(-9, -340, 18, 196, "#4a2418"),
        line("".join(f"M-8 {-332 + 17 * n - 0.4 * n * n}h16" for n in range(16)), STEEL, 1.3),
        pair(shape(joined(disc(22, y, 4.5) for y in (-350, -363, -376)), STEEL)),
        solid("M-9-336L-16-348V-390Q0-384 16-390V-348L9-336Z", darker(ink, 0.2), 6),
        (rect(-16, y, 32, 15, STEEL, corner=3) for y in (-138, -100)),
        shape("M-17-58H17L5-8H-5Z", BRASS),
        rect(-19, -74, 38, 6, IRON, corner=3),
        shape(joined([disc(36, -36, 5.5), disc(48, -50, 5.5)]), CREAM),
        line("".join(f"M{1.7 * x} -56L{x} -366" for x in (-5, -1.7, 1.7, 5)), CREAM, 0.9),
    )


@lru_cache(maxsize=8)
def drums(shell: Ink, badge: Ink) -> Group:
    """400 wide and 290 tall."""

    def drum(half: float, depth: float) -> Group:
        return group(
            solid(f"M{-half} 0v{depth}q{half} 14 {2 * half} 0V0Z", shell, 0.5 * half),
            line("".join(f"M{half * x} 14v{depth - 18}" for x in (-0.7, -0.24, 0.24, 0.7)), STEEL, 3),
            line(f"M{-half} {depth}q{half} 14 {2 * half} 0", STEEL, 5),
            ellipse(0, 1, half + 3, 11, STEEL),
            ellipse(0, -1, half - 2, 7.5, CREAM),
        )

    cymbal = shape("M-66 0Q-30-12-13-12Q0-26 13-12Q30-12 66 0Q0 13-66 0Z", BRASS), line("M-44-2Q0 5 44-2", CREAM, 2)
    return group(
        pair(line("M160-40V-190L134-262M160-44L134 0M160-44L186 0", darker(STEEL, 0.55), 5)),
        pair(at(cymbal, 132, -266, turn=-13)),
        line("M-122-100V-36L-146 0M-122-36L-100 0M98-40L92 0M166-40L174 0M-34-190L0-150L34-190", darker(STEEL, 0.5), 5),
        at(drum(50, 32), -126, -136, turn=5),
        at(drum(48, 82), 130, -128),
        pair(at(drum(42, 46), 47, -228, turn=9)),
        shape(joined(disc(*polar(90, 36 * n + 18, 0, -90), 6) for n in range(10)), STEEL),
        circle(0, -90, 88, darker(shell, 0.2)),
        solid(disc(0, -90, 77), CREAM, 10, shade=0.12),
        circle(0, -90, 52, badge),
        line(disc(0, -90, 60), badge, 3),
        shape(star(0, -90, 42), CREAM),
    )


@lru_cache(maxsize=8)
def amplifier(ink: Ink) -> Group:
    """150 wide and 250 tall."""
    cone = circle(0, 0, 40, darker(STEEL, 0.45)), solid(disc(0, 0, 35), IRON, 12), line(disc(0, 0, 24), ink, 2)
    return group(
        solid("M-75 0V-198H75V0Z", ink, 12, shade=0.3),
        rect(-63, -188, 120, 180, darker(ink, 0.68), corner=7),
        (at([cone, circle(0, 0, 11, lighter(ink, 0.2))], -3, y) for y in (-142, -54)),
        line("M-18-244q18-14 36 0", STEEL, 4),
        rect(-68, -244, 136, 44, darker(ink, 0.25), corner=6),
        rect(-59, -233, 118, 22, BRASS, corner=3),
        shape(joined(disc(-44 + 17.6 * n, -222, 5) for n in range(6)), IRON),
    )


@lru_cache(maxsize=1)
def microphone() -> Group:
    """A ribbed head on a cradle, 100 tall."""
    return group(
        line("M-31-56V-42Q-31-12 0-12T31-42V-56M0-12V0", darker(STEEL, 0.4), 6),
        solid("M-23-76a23 24 0 0 1 46 0V-46a23 24 0 0 1-46 0Z", "#eef0f5", 9, shade=0.28),
        pair(line("".join(f"M6 {-86 + 9.5 * n}h{7 if n in (0, 5) else 12}" for n in range(6)), IRON, 3.6)),
    )


@lru_cache(maxsize=4)
def fiddle(wood: Ink) -> Group:
    """A cello 150 wide and 390 tall, which serves as a violin when small."""
    side = "C30-246 56-238 58-204Q58-184 50-176L54-168C32-170 30-120 60-122L58-112C84-84 84-22 0-20Z"
    half = f"M0-246{side}"
    return group(
        line("M0-24V0", STEEL, 3),
        pair(shape(half, wood, edge=darker(wood, 0.5), weight=7)),
        pair(shape(half, wood, edge=wood, weight=1)),
        shape(half, SHADE, opacity=0.17),
        line("M-46-208q2-20 22-25M-60-76q0 26 22 38", lighter(wood, 0.5), 4, opacity=0.6),
        pair(at(line(_SOUND_HOLE, IRON, 4), -20, -146, 1.05, flip=True, turn=18)),
        line("M-17-346H17M-17-359H17", IRON, 5),
        rect(-7, -374, 14, 44, darker(wood, 0.25)),
        circle(0, -378, 12, wood),
        line("M0-378a3 3 0 1 1 4-3a7 7 0 1 1-11 2", darker(wood, 0.55), 2),
        shape("M-6-336H6L12-156H-12ZM-13-92H13L5-28H-5Z", IRON),
        rect(-16, -118, 32, 6, "#f3d9a0", corner=2),
        line("".join(f"M{2 * x} -88L{2.4 * x} -116L{x} -340" for x in (-4, -1.3, 1.3, 4)), CREAM, 0.9),
    )


@lru_cache(maxsize=4)
def piano(lacquer: Ink) -> Group:
    """A grand with its lid raised, 400 wide and 345 tall."""
    sheen, keys = lighter(lacquer, 0.2), [-186 + 8.6 * n for n in range(17)]
    leg = shape("M-15-112H15L11-92L13-84L6-10H-6L-13-84L-11-92Z", lacquer), circle(0, -6, 6, BRASS)
    return group(
        at(shape("M-11-112H11L5-12H-5Z", darker(lacquer)), -20, -6),
        shape("M-160-176L20-200H170L196-176Z", BRASS),
        line("".join(f"M{-110 + 22 * n} -178l62-19" for n in range(11)), darker(BRASS, 0.4), 1.6),
        shape("M-150-186L112-338C150-358 190-326 170-290C150-258 100-256 90-228Q84-204 40-198Z", lacquer),
        shape("M-96-200L112-322C140-336 166-316 154-294C134-266 86-268 76-234Q70-212 34-210Z", sheen),
        shape("M-20-206L60-292L84-306L8-208Z", CREAM, opacity=0.13),
        line("M132-180L104-252", lacquer, 6),
        (at(leg, x, 0) for x in (-166, -36, 156)),
        line("M-110-112V-26M-94-112V-26", lacquer, 5),
        line("M-114-20h4M-104-20h4M-94-20h4", BRASS, 7),
        shape("M-190-182H176Q200-182 200-160V-124Q200-108 176-108H-200V-150Z", lacquer),
        shape("M-22-174H40L20-118H-22ZM56-174H70L50-118H36Z", sheen),
        line("M-196-115H192", BRASS, 2),
        shape("M-186-156H-38L-42-128H-192Z", CREAM),
        line("".join(f"M{x + 6} -155l-4 26" for x in keys), darker(CREAM, 0.4), 0.8),
        shape("".join(f"M{x + 3} -156h5l-2 16h-5z" for n, x in enumerate(keys) if n % 7 not in (2, 6)), IRON),
        shape("M-154-168l6-52l36 4l38-4l-6 52Z", CREAM),
        line("".join(f"M{-143 - n} {-208 + 9 * n}h24m12 0h24" for n in range(4)), darker(CREAM, 0.5), 1.5),
    )


@lru_cache(maxsize=1)
def harp() -> Group:
    """170 wide and 340 tall."""
    tops = (-316, -320, -318, -308, -292, -276, -266, -264)
    return group(
        line("".join(f"M{-50 + 15 * n} {top}V{-30 - 27 * n}" for n, top in enumerate(tops)), CREAM, 1.6),
        solid("M-60-16L70-262L86-254L-10-12Z", "#b8642a", 12),
        line("M-66-314C0-350 10-250 56-264Q76-276 80-258", BRASS, 17),
        line("M-68-16V-322", BRASS, 13),
        line("M-65-40V-296", darker(BRASS, 0.3), 3),
        shape("M-82-340H-54L-60-300H-76ZM-88 0L-82-22H0L8 0Z", BRASS),
    )
