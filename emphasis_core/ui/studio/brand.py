"""Colours, logos and a font that are saved once and applied to any poster."""

from dataclasses import dataclass, replace
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import SETTINGS, Design

_GROUP_OF = {name: setting.brand for name, setting in SETTINGS.items() if setting.brand}
_BUNDLED = ("palette", "pairing")


@dataclass(frozen=True)
class Brand:
    design: Design
    """Plain, but for the brand's own fields."""

    @staticmethod
    def of(design: Design) -> "Brand":
        brand = Brand(Design(**_settings(design)))
        if not brand.groups:
            raise EmphasisError("There is no brand to save yet. First choose colours, a logo or a font.")
        return brand

    @property
    def groups(self) -> list[str]:
        """Which of "colours", "logo" and "font" it has."""
        chosen = (group for name, group in _GROUP_OF.items() if getattr(self.design, name) != getattr(Design, name))
        return sorted(set(chosen))

    def applied_to(self, design: Design) -> Design:
        """A brand that has anything of a group sets the whole group, and leaves the other groups as they are."""
        names = (name for name, group in _GROUP_OF.items() if group in self.groups)
        return replace(design, **{name: getattr(self.design, name) for name in names})


def _settings(design: Design) -> dict[str, Any]:
    return {name: getattr(design, name) for name, group in _GROUP_OF.items() if group != "logo" or design.logo}


def brand_settings(design: Design, brand: Brand | None) -> dict[str, Any]:
    """What a design has of its maker's own: colours, logos and a font, and a palette or pairing that is the brand's."""
    saved = brand.design if brand else Design()
    return {
        name: value
        for name, value in _settings(design).items()
        if name not in _BUNDLED or value == getattr(saved, name)
    }
