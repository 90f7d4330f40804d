"""What a style works with: the page, its colours, the text, and the usual way to stack that text in a box."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.badges import Badges
from emphasis_core.poster.layout.details import Details
from emphasis_core.poster.layout.headline import Headline
from emphasis_core.poster.layout.lines import Block, Inks, Plan
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.tokens import Copy, Token
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.items import Item, Text
from emphasis_core.poster.type.typefaces import Typeface, own_typeface, typeface_for

MARGIN = 0.08
LEAST_DETAIL = 0.03
"""Both as shares of the page's short side."""


@dataclass(frozen=True)
class Column:
    before: Block
    headline: Block
    after: Block

    @property
    def words(self) -> list[Text]:
        return self.before.words + self.headline.words + self.after.words

    @property
    def top(self) -> float:
        return (self.before if self.before.lines else self.headline).box.top

    @property
    def bottom(self) -> float:
        return (self.after if self.after.lines else self.headline).box.bottom

    @property
    def divider(self) -> float | None:
        """The height midway between the headline and what follows it, if anything does."""
        return (self.headline.box.bottom + self.after.box.top) / 2 if self.after.lines else None


@dataclass(kw_only=True)
class Stage:
    page: Box
    full: Box
    """The page with its bleed."""
    safe: Box
    """Where text may go."""
    copy: Copy
    palette: Palette
    random: random.Random
    strength: float
    font: bytes | None
    badges: Badges
    on_photo: bool
    badge_items: list[Item] = field(default_factory=list)

    @property
    def unit(self) -> float:
        """A hundredth of the short side, a little more on a long page."""
        return min(math.sqrt(self.page.width * self.page.height / 1.25), 1.25 * self.page.short) / 100

    @property
    def wide(self) -> bool:
        return self.page.width > 1.25 * self.page.height

    @property
    def word_count(self) -> int:
        return len(self.copy.before) + len(self.copy.headline) + len(self.copy.after)

    def face(self, name: str) -> Typeface:
        return typeface_for(name, self.copy.text)

    def headline_face(self, name: str) -> Typeface:
        return own_typeface(self.font, name, self.copy.text) if self.font is not None else self.face(name)

    def reserve(self, box: Box) -> Box:
        """Put the logo and the QR code, if there are any, at an edge of the box, and return the rest of it."""
        rest, self.badge_items = self.badges.place(box, self.unit, self.palette.paper)
        return rest

    def headline(self, tokens: Sequence[Token], look: Look) -> Headline:
        return Headline(tokens, look, self.headline_face, strength=self.strength, right_to_left=self.copy.right_to_left)

    def details(
        self,
        tokens: Sequence[Token],
        look: Look,
        width: float,
        height: float,
        largest: float = math.inf,
        growth: float = 1,
    ) -> Plan:
        if not tokens:
            return Plan()
        details = Details(tokens, look, self.face, right_to_left=self.copy.right_to_left)
        size = (
            self.unit
            * look.detail_scale
            * (6.4 if details.tabular else 5.2 if len(tokens) < 9 else 4.7 if len(tokens) < 22 else 4)
        )
        least = LEAST_DETAIL * self.page.short
        # Across a wide page, height is scarce and a line holds several parts.
        run_on = self.wide and width > self.page.height
        size = max(least, min(size * growth * (0.86 if run_on else 1), largest))
        return details.fit(width, height, size=size, least=least, run_on=run_on)

    def column(
        self,
        box: Box,
        look: Look,
        *,
        anchor: float = 0.46,
        gap: float = 7,
        pin_details: bool = False,
        key_color: Color | None = None,
        key_backed: bool = False,
    ) -> Column:
        """Fill a box with the whole text.

        `anchor` is the share of the spare height that goes above it, and `gap` the units between its blocks.
        """
        copy = self.copy
        space = min(gap * self.unit, 0.13 * box.height)
        quiet = len(copy.before) + len(copy.after)
        share = box.height * min(0.58, 0.24 + 0.42 * quiet / self.word_count)
        headline = self.headline(copy.headline, look)
        largest = math.inf
        for _ in range(2):
            before, after = (
                self.details(
                    tokens, look, box.width, share * (len(tokens) + 3) / (quiet + 3 + 3 * bool(other)), largest
                )
                for tokens, other in ((copy.before, copy.after), (copy.after, copy.before))
            )
            above, below = (plan.height + space * bool(plan.rows) for plan in (before, after))
            plan = headline.fit(box.width, box.height - above - below, largest=self.unit * 52)
            # Details must stay quieter than the headline's smallest words.
            largest = 0.78 * look.detail_scale * min(plan.sizes(key=False) + plan.sizes(key=True))
            if max(before.sizes(key=False) + after.sizes(key=False), default=0) <= largest * 1.12:
                break
        tilt = abs(look.slant) * plan.width
        spare = box.height - above - plan.height - tilt - below
        if after.rows and spare > 0.15 * box.height:
            # A headline held back by its width leaves room for larger details, as long as they need no more lines.
            larger = self.details(copy.after, look, box.width, after.height + spare / 2, 0.85 * largest, 1.4)
            if len(larger.rows) == len(after.rows) and larger.height > after.height:
                after, below = larger, larger.height + space
        top = box.top + (box.height - above - plan.height - tilt - below) * anchor
        foot = box.bottom - after.height if pin_details else top + above + plan.height + tilt + space
        inks = Inks(self.palette.ink, self.palette.accent)
        return Column(
            before.place(box._replace(top=top), look.align, inks),
            plan.place(
                box._replace(top=top + above + tilt / 2),
                look.align,
                inks._replace(key=key_color or inks.key),
                slant=look.slant,
                backed=(False, key_backed),
            ),
            after.place(box._replace(top=foot), look.align, inks),
        )
