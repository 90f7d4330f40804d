"""A composed poster, and the files that it can become."""

import io
import os
import re
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL import Image

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import write_atomic
from emphasis_core.poster.compose import Composition, compose
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.encoding import (
    MEDIA_TYPES,
    check_format,
    dpi_notices,
    encode,
    format_of,
    paper_notices,
    to_image,
)
from emphasis_core.poster.photos.decode import load_logo, load_photo
from emphasis_core.poster.scene.items import Scene, SpokenRun
from emphasis_core.poster.scene.paths import IDENTITY, Matrix
from emphasis_core.poster.scene.printing import handout_size, on_one_sheet, placings, with_crop_marks
from emphasis_core.poster.sizes import COMMON_SIZES, SIZES, find_size
from emphasis_core.poster.type.fonts import own_font

__all__ = ["MEDIA_TYPES", "Poster", "check_format", "encode", "format_of"]

_VECTOR_FORMATS = ("pdf", "svg")
_HEADINGS = {"title": 1, "heading": 2}


@dataclass(frozen=True)
class Poster:
    """A poster that is laid out, on one page or several. Get one from `make_poster`."""

    emphasis: Emphasis
    design: Design
    """With the style, palette and background that were chosen for it."""
    notices: tuple[str, ...]
    _scenes: tuple[Scene, ...] = field(repr=False, compare=False)
    left_out: frozenset[int] = frozenset()
    """The indices of the words that `Design.keep` leaves out."""

    @property
    def pages(self) -> int:
        return len(self._scenes)

    @property
    def text(self) -> str:
        """The text as it was typed, without the words that are left out."""
        return kept_text(self.emphasis, self.left_out)

    def to_image(self, *, page: int | None = None) -> Image.Image:
        """A poster of several pages needs the `page`, counted from 1."""
        return to_image(self._page(page))

    def to_bytes(self, format: str = "png", *, page: int | None = None) -> bytes:
        """As "png", "jpg", "pdf" or "svg". A PDF holds all pages, and any other format needs the `page`."""
        if page is None and check_format(format) == "pdf":
            from emphasis_core.poster.painters.pdf import to_pdf

            return to_pdf(self._scenes, title=self._scenes[0].title)
        return encode(self._page(page), format)

    def to_files(self, stem: str, format: str = "png") -> dict[str, bytes]:
        """Each file by its name. Several pages give one PDF, or numbered files such as menu-1.png."""
        names = file_names(f"{stem}.{check_format(format)}", self.pages)
        pages = range(1, len(names) + 1) if len(names) > 1 else [None]
        return {name: self.to_bytes(format, page=page) for name, page in zip(names, pages, strict=True)}

    def save(self, path: str | os.PathLike[str]) -> list[Path]:
        """Write each file whole or not at all, and give their paths. The suffix picks the format."""
        files = self.to_files("", format_of(path)).values()
        paths = [Path(name) for name in file_names(os.fspath(path), self.pages)]
        for target, data in zip(paths, files, strict=True):
            write_atomic(target, data)
        return paths

    def _page(self, page: int | None) -> Scene:
        if page is None and self.pages > 1:
            raise EmphasisError(
                f"This poster has {self.pages} pages, and only a PDF holds several. Give page=1 to page={self.pages}, "
                "or use save() or to_files(), which number the files."
            )
        if page is not None and (not isinstance(page, int) or not 1 <= page <= self.pages):
            raise EmphasisError(f"This poster has no page {page!r}. Give a whole number from 1 to {self.pages}.")
        return self._scenes[(page or 1) - 1]


@dataclass(frozen=True)
class Printed:
    """A poster as it is downloaded: with its copies on one sheet, and its crop marks."""

    scene: Scene
    composition: Composition
    """One copy, alone and upright. Its design is that of the whole sheet."""
    placings: tuple[Matrix, ...]
    """For each copy, from the pixels of the composition's scene to those of the sheet."""
    notices: tuple[str, ...]
    """Those of the printed facts, the layout and printing, but not those of the Emphasis."""
    more: tuple[Scene, ...] = ()
    """The pages after the first, finished as `scene` is."""


def one_copy(design: Design) -> Design:
    """The design of a single handout."""
    if design.per_sheet > 1:
        return replace(design, size=handout_size(find_size(design.size), design.per_sheet), per_sheet=1)
    return design


def printed(emphasis: Emphasis, design: Design, *, resolution: float = 1.0) -> Printed:
    """Compose a poster and finish it. `resolution` is as for `compose`."""
    return _finished(emphasis, compose(emphasis, one_copy(design), resolution=resolution), design)


def _finished(emphasis: Emphasis, result: Composition, design: Design) -> Printed:
    sheet, count, language = find_size(design.size), design.per_sheet, emphasis.document.language
    spoken = _spoken_runs(result.kept or emphasis)
    scenes = [replace(scene, spoken=spoken, language=language) for scene in (result.scene, *result.more)]
    notices = [*(result.kept or emphasis).doubts(on_paper=bool(sheet.paper_mm)), *result.notices]
    places: tuple[Matrix, ...] = (IDENTITY,)
    if count > 1:
        result = replace(result, design=replace(result.design, size=design.size, per_sheet=count))
        places = placings(scenes[0].size, sheet, count)
        scenes = [on_one_sheet(scene, sheet, count) for scene in scenes]
    if design.crop_marks and sheet.paper_mm:
        scenes = [with_crop_marks(scene, count) for scene in scenes]
    elif design.crop_marks:
        notices.append("Crop marks apply only to paper sizes, such as a4 or 100x150mm, so this poster has none.")
    return Printed(scenes[0], result, places, (*notices, *dpi_notices(scenes[0])), tuple(scenes[1:]))


def lay_out(emphasis: Emphasis, design: Design) -> Poster:
    return poster_of(emphasis, compose(emphasis, one_copy(design)), design)


def poster_of(emphasis: Emphasis, composition: Composition, design: Design) -> Poster:
    """`composition` is of one copy, and `design` says how that is printed."""
    result = _finished(emphasis, composition, design)
    scenes, notices = (result.scene, *result.more), emphasis.notices + result.notices
    return Poster(emphasis, result.composition.design, notices, scenes, frozenset(composition.left_out))


def scene_of(poster: Poster) -> Scene:
    """What its first page shows."""
    return poster._scenes[0]


def scenes_of(poster: Poster) -> tuple[Scene, ...]:
    return poster._scenes


def kept_text(emphasis: Emphasis, left_out: frozenset[int]) -> str:
    """A word that is left out takes the space after it along, but for the line end of a line that stays."""
    if not left_out:
        return emphasis.text
    text, words, kept = emphasis.text, emphasis.words, ""
    for index, word in enumerate(words):
        between = text[word.end : words[index + 1].start] if index + 1 < len(words) else ""
        if index not in left_out:
            kept += word.text + between
        elif "\n" in between and not re.search(r"\n[^\S\n]*\Z", kept[-100:]):
            kept = kept.rstrip() + between
    return kept.strip()


def file_names(name: str, pages: int) -> list[str]:
    """The files that hold so many pages. Their numbers are padded, so that they sort in order."""
    stem, _, suffix = name.rpartition(".")
    if pages == 1 or suffix.lower() == "pdf":
        return [name]
    return [f"{stem}-{page:0{len(str(pages))}}.{suffix}" for page in range(1, pages + 1)]


def download_of(poster: Poster, stem: str, format: str) -> tuple[str, str, bytes]:
    """One file's name, media type and bytes. Numbered files come as a ZIP."""
    files = poster.to_files(stem, format)
    if len(files) > 1:
        return f"{stem}.zip", "application/zip", _zipped(files)
    [(name, data)] = files.items()
    return name, MEDIA_TYPES[check_format(format)], data


def notices_for(poster: Poster, format: str) -> tuple[str, ...]:
    """A poster's notices as they apply to one format."""
    format = check_format(format)
    others = dpi_notices(scene_of(poster)) if format in _VECTOR_FORMATS else []
    own = paper_notices(scene_of(poster)) if format == "pdf" else []
    return (*(notice for notice in poster.notices if notice not in others), *own)


def _spoken_runs(emphasis: Emphasis) -> tuple[SpokenRun, ...]:
    document = emphasis.document
    touching = {index for index, word in enumerate(document.spellings) if word and not document.spaces[index]}
    return tuple(
        SpokenRun(
            part.span,
            _HEADINGS.get(part.role, 0),
            document.spellings[part.span.start : part.span.stop],
            frozenset(touching.intersection(part.span[:-1])),
        )
        for part in document.parts
    )


def check_files(design: Design) -> None:
    """Refuse a bad photo, logo or font now, before it fails every poster of a batch."""
    for photo in design.photos:
        load_photo(photo, (64, 64))
    for logo in design.logos:
        load_logo(logo)
    if design.font is not None:
        own_font(design.font, 400)


def all_sizes(
    emphasis: Emphasis, design: Design, format: str = "png", *, advance: Callable[[], object] = lambda: None
) -> bytes:
    """A ZIP with the poster laid out afresh at each common size, in one style. Only paper is cut into handouts."""
    format, files = check_format(format), dict[str, bytes]()
    if design.style == AUTO:
        design = replace(design, style=compose(emphasis, one_copy(design), resolution=0.1).design.style)
    for name in COMMON_SIZES:
        sized = replace(design, size=name, per_sheet=design.per_sheet if SIZES[name].paper_mm else 1)
        files |= lay_out(emphasis, sized).to_files(f"poster-{name}", format)
        advance()
    return _zipped(files)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()
