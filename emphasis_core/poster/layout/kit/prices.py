"""A price as display type: huge, or in a badge or a burst. An old price stands beside it, struck through."""

import math
from collections.abc import Sequence
from dataclasses import replace

import regex

from emphasis_core.poster.geometry import Box, star
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import stack
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.kit.titles import displayed, headline_of
from emphasis_core.poster.layout.lines import Inks
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.passages import Passage, joined
from emphasis_core.poster.layout.tokens import Token, with_stress
from emphasis_core.poster.palettes import Surface
from emphasis_core.poster.scene.items import Shape
from emphasis_core.poster.scene.paths import oval, through

_HUGE = Look(ratios=(2.6, 3.4, 4.2), leading=(0.4, 0.16), mixing=0.25)
_SEVERAL = replace(_HUGE, ratios=(1.7, 2.1), leading=(0.5, 0.28))
_BADGE = Look(ratios=(1.7, 2.2, 2.8), leading=(0.36, 0.2), mixing=2.0)
_OLD = Setting(5.4)
_EQUAL = Setting(5.4, accent="phrases", bold_phrases=("offer",), bold_scale=1.7, shrinks_to=1)


def fits_badge(passages: Sequence[Passage], longest: int = 24) -> bool:
    """Whether there is just one price, and a short one that needs no other words beside it."""
    return (
        len(passages) == 1
        and passages[0].length <= longest
        and len(passages[0].run.amounts) <= 1
        and _is_whole(passages[0])
    )


def _is_whole(passage: Passage) -> bool:
    return all(token.needs.issubset(passage.run.span) for token in passage.tokens)


def is_discount(passage: Passage) -> bool:
    """Anything but a plain amount: a percentage, a saving, or a deal in words."""
    return not any(amount.kind == "price" for amount in passage.run.amounts)


def _with_stress(passage: Passage) -> tuple[Token, ...]:
    """Its amounts are large, with their hedges and conditions. A price in words, such as "Free entry", is so whole."""
    tokens = joined([passage])
    if any(token.chosen for token in tokens):
        return tokens
    if not passage.leading or any(token.amount and token.muted for token in tokens):
        return tuple(replace(token, stressed=True) for token in tokens)
    return with_stress(tokens, {token.index for token in tokens if token.amount})


def big_price(passages: Sequence[Passage], size: float = 24) -> Node:
    """One price is huge, and several are of one size. A former price, a saving and a remark beside them are small."""
    worded = [each for each in passages if each.role == "price" and not each.run.amounts]
    large = [each for each in passages if each.leading] or (worded if len(worded) == 1 else [])
    if len(large) == 1 and _is_whole(large[0]):
        return stack(*(_figure(p, size) if p in large else paragraph(p, setting=_OLD) for p in passages), gap=2.2)
    return stack(*(paragraph(p, setting=_EQUAL if p in large else _OLD) for p in passages), gap=1.6)


def _figure(passage: Passage, units: float) -> Node:
    if passage.length > (44 if passage.leading else 24):
        return paragraph(passage, setting=replace(_EQUAL, size=4.6, bold_scale=1.5) if passage.leading else None)
    tokens = _with_stress(passage)
    qualified = sum(len(token.text) + 1 for token in tokens if not token.stressed) > 12
    look = _HUGE if len(passage.leading) == 1 and not qualified else _SEVERAL
    stressed_length = max(5, sum(len(token.text) + 1 for token in tokens if token.stressed))
    wanted = units * (5 / stressed_length) ** 0.5 * (0.75 if look is _SEVERAL else 1) * passage.size

    def lay(frame: Frame, width: float) -> Laid:
        plain = frame.type_size(4.4)
        largest = max(wanted * frame.stage.unit * frame.zoom, 1.25 * look.ratios[0] * frame.least())
        # The words around the figure qualify it, and must stay large enough to be read with it.
        ratios = tuple(ratio for ratio in look.ratios if largest / ratio >= plain) or (1.7,)
        headline = headline_of(frame, tokens, replace(look, ratios=ratios))
        _, height = headline.estimate(width, largest)

        def grow(offered: float) -> Laid:
            plan = headline.fit(width, offered, largest=1.35 * largest)
            return displayed(frame, plan, look, [Inks(frame.palette.ink, frame.palette.accent)])

        return Laid(width, height, lambda box: grow(box.height).put(box), grow, 0.6)

    return lay


def badge(passage: Passage, size: float = 26, surface: Surface = "accent", *, burst: bool = False) -> Node:
    """The words in a disc. Here "50%" may stand above "off"."""
    stressed = _with_stress(passage)
    pairs = zip(stressed, (*stressed[1:], stressed[-1]), strict=True)
    tokens = tuple(replace(t, break_cost=0) if regex.match(r"\p{L}{3}", after.text) else t for t, after in pairs)
    core = 0.86 if burst else 1.0

    def lay(frame: Frame, width: float) -> Laid | None:
        unit, low_ink = frame.stage.unit, frame.stage.low_ink
        inside = (frame if low_ink else frame.on(surface)).aligning("center")
        headline = headline_of(inside, tokens, _BADGE)
        trial = headline.fit(100, 84, largest=math.inf)
        words = trial.place(Box(-50, -trial.height / 2, 50, 0), "center", [Inks(frame.palette.ink, frame.palette.ink)])
        reach = max(math.hypot(*corner) for word in words.words for corner in word.outline) / (0.88 * core)
        least = 2 * reach * 1.01 * frame.least() / min(word.size for word in words.words)
        if least > width:
            return paragraph(passage)(frame, width)

        def sized(side: float) -> Laid:
            side = min(max(side, least), width)
            plan = trial.scaled(side / 2 / reach)

            def place(box: Box) -> list[Mark]:
                disc, color = frame.slot(box, side), frame.palette.fill(surface)
                text = displayed(
                    inside,
                    plan,
                    _BADGE,
                    [Inks(inside.palette.ink, inside.palette.accent if low_ink else inside.palette.ink)],
                )
                path = through(star(disc.center, side / 2, core * side / 2, 22)) if burst else oval(disc)
                # The rim parts it from a picture of its own colour.
                rim = Shape(path, stroke=color if low_ink else frame.palette.paper, weight=1.5 * unit)
                return [rim, Shape(path, inside.palette.paper), *text.put(inside.slot(disc, text.width))]

            return Laid(side, side, place)

        natural = sized(size * passage.size * unit * frame.zoom**0.8)
        if size < 40:
            return natural
        return replace(natural, grow=lambda height: sized(min(height, 1.5 * natural.height)), stretch=1)

    return lay
