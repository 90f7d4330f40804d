"""The names that a Design may hold, with their labels. Each table loads on first use, so `--help` loads none."""

from collections.abc import Iterable

from emphasis_core.poster.settings import AUTO

NO_PICTURE = "none"
FROM_LOGO = "logo"
"""The palette that is drawn from the design's first logo."""


def _plain(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


def styles() -> dict[str, str]:
    from emphasis_core.poster.styles import styles

    return _plain(styles())


def palettes() -> dict[str, str]:
    from emphasis_core.poster.palettes import PALETTES

    return {FROM_LOGO: "From my logo"} | _plain(PALETTES)


def backgrounds() -> dict[str, str]:
    from emphasis_core.poster.art.backgrounds import BACKGROUNDS

    return _plain(BACKGROUNDS)


def pairings() -> dict[str, str]:
    from emphasis_core.poster.type.pairings import PAIRINGS, USUAL

    return {USUAL: "The style's own"} | {name: f"{name}: {each.description}" for name, each in PAIRINGS.items()}


def checked_size(name: str) -> str:
    from emphasis_core.poster.sizes import find_size, size_name

    find_size(name)
    return size_name(name)


def checked_picture(name: str) -> str:
    if name not in (AUTO, NO_PICTURE):
        from emphasis_core.poster.art.pictures.library import picture_drawing

        picture_drawing(name, "color")
    return name


def check_qr(link: str) -> None:
    from emphasis_core.poster.art.qr import qr_matrix

    qr_matrix(link)
