"""Colours, a logo and a font that are saved once and applied to any poster."""

from dataclasses import dataclass, replace

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design

_PLAIN = Design()
# A brand that has anything of a group sets the whole group, and leaves the other groups as they are.
_GROUPS = {"colours": ("colors", "palette"), "logo": ("logo", "logo_size"), "font": ("font", "pairing")}


@dataclass(frozen=True)
class Brand:
    design: Design
    """Plain, but for the brand's own fields."""

    @staticmethod
    def of(design: Design) -> "Brand":
        fields = {name: getattr(design, name) for group in _GROUPS.values() for name in group}
        if not design.logo:
            del fields["logo_size"]
        brand = Brand(Design(**fields))
        if not brand.groups:
            raise EmphasisError("There is no brand to save yet. First choose colours, a logo or a font.")
        return brand

    @property
    def groups(self) -> list[str]:
        """Which of "colours", "logo" and "font" it has."""
        return [
            group
            for group, names in _GROUPS.items()
            if any(getattr(self.design, name) != getattr(_PLAIN, name) for name in names)
        ]

    def applied_to(self, design: Design) -> Design:
        return replace(design, **{name: getattr(self.design, name) for each in self.groups for name in _GROUPS[each]})
