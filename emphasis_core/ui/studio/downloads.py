"""The files that can be downloaded. Each is made from the very emphasis and design of the preview."""

from dataclasses import replace

from emphasis_core.emphasis.heatmap import HeatRow
from emphasis_core.errors import EmphasisError
from emphasis_core.io.file_names import slug
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import MEDIA_TYPES, all_sizes, download_of, kept_text, lay_out
from emphasis_core.poster.sizes import COMMON_SIZES, find_size
from emphasis_core.saved.archive import SUFFIX
from emphasis_core.saved.design_file import pack
from emphasis_core.ui.heatmap_figure import figure_bytes, heatmap_figure
from emphasis_core.ui.studio.errands import make_file
from emphasis_core.ui.studio.state import Download, Studio

_FORMATS = {
    "png": "PNG",
    "pdf": "PDF, for print",
    "jpg": "JPEG",
    "svg": "SVG",
    "zip": "All sizes (ZIP)",
    "design": "Save design, to reopen later",
}


def formats(design: Design) -> list[tuple[str, str]]:
    """Each kind with its label. The first is for the main button."""
    main = "pdf" if find_size(design.size).paper_mm else "png"
    return sorted(_FORMATS.items(), key=lambda format: format[0] != main)


def download(studio: Studio, kind: str) -> None:
    shown = studio.shown()
    if not (shown.emphasis and shown.heat and shown.preview):
        raise EmphasisError("Nothing was downloaded, since there is no poster yet.")
    studio.settle()
    studio.posters.mark_downloaded()
    emphasis, design, name = shown.emphasis, shown.preview.design, slug(kept_text(shown.emphasis, shown.left_out))
    if kind == "zip":
        make_file(
            studio,
            lambda progress: Download(
                f"{name}.zip", "application/zip", all_sizes(emphasis, design, advance=progress.advance)
            ),
            total=len(COMMON_SIZES),
            label="Making all sizes…",
        )
    elif kind == "heatmap":
        figure = heatmap_figure(_without(shown.heat, shown.left_out))
        studio.deliver(Download(f"{name}-heatmap.png", MEDIA_TYPES["png"], figure_bytes(figure)))
    elif kind == "design":
        studio.deliver(Download(name + SUFFIX, "application/octet-stream", pack(studio.design, studio.draft)))
    else:
        studio.deliver(Download(*download_of(lay_out(emphasis, design), name, kind)))


def _without(heat: HeatRow, left_out: frozenset[int]) -> HeatRow:
    kept = [index for index in range(len(heat.words)) if index not in left_out]
    return replace(heat, words=[heat.words[n] for n in kept], scores=[heat.scores[n] for n in kept])
