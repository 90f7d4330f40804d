"""The pages, and the tags that tell a screen reader what to read in which order."""

import io
from collections.abc import Iterable
from itertools import groupby
from typing import Any, BinaryIO

import pydyf

from emphasis_core.poster.painters.pdf.content import Content, Written
from emphasis_core.poster.painters.pdf.fonts import Fonts
from emphasis_core.poster.painters.pdf.objects import File
from emphasis_core.poster.scene.items import Scene, SpokenRun

CREATOR = "Emphasis Studio"
_POINTS_PER_INCH = 72


def to_pdf(scenes: Iterable[Scene], *, title: str | None = None) -> bytes:
    writer = PdfWriter(buffer := io.BytesIO())
    for scene in scenes:
        writer.add(scene)
    writer.finish(title=title)
    return buffer.getvalue()


class PdfWriter:
    """Writes each page as it comes. The fonts follow at the end, once all their glyphs are known."""

    def __init__(self, target: BinaryIO) -> None:
        self.file, self.pages = File(target), 0
        self.fonts = Fonts(self.file)
        self.tree = self.file.dictionary(held=True, Type="/Pages", Kids=pydyf.Array())
        self.tags = self.file.dictionary(held=True, Type="/StructTreeRoot", K=pydyf.Array())
        self.root = self._tag("Document", self.tags, held=True)
        self.parents = pydyf.Array()
        """Numbered entries that lead back from each page's text, and from each link, to its tag."""
        self.title, self.language = "", "und"

    def add(self, scene: Scene) -> None:
        self.title, self.language = ("Posters", self.language) if self.pages else (scene.title, scene.language)
        width, height, bleed, slug = (
            inches * _POINTS_PER_INCH for inches in (*scene.inches, scene.bleed_inches, scene.slug_inches)
        )
        edge = bleed + slug
        across, down = (width - 2 * edge) / scene.size.width, (height - 2 * edge) / scene.size.height
        content = Content(self.file, self.fonts, grey=scene.grey)
        content.page(scene, (across, 0, 0, -down, edge, height - edge))
        boxes = {
            name: pydyf.Array([inset, inset, width - inset, height - inset])
            for name, inset in (("MediaBox", 0), ("BleedBox", slug), ("TrimBox", edge))
        }
        page = pydyf.Dictionary(
            {
                "Type": "/Page",
                "Parent": self.tree.reference,
                **boxes,
                "Resources": content.resources,
                "Contents": self.file.stream("\n".join(content.operators).encode()),
                "Annots": pydyf.Array(),
                "Tabs": "/S",
            }
        )
        self.file.output.add(page)
        self.tree["Kids"].append(page.reference)
        self._tag_page(scene, page, content.written)
        self.file.output.flush()
        self.pages += 1

    def finish(self, *, title: str | None = None) -> None:
        self.tree["Count"] = self.pages
        self.fonts.embed()
        self.tags.update(ParentTree=pydyf.Dictionary({"Nums": self.parents}), ParentTreeNextKey=len(self.parents) // 2)
        intent = self.file.dictionary(
            Type="/OutputIntent",
            S="/GTS_PDFA1",
            OutputConditionIdentifier=pydyf.String("sRGB IEC61966-2.1"),
            DestOutputProfile=self.file.profile,
        )
        catalog = {
            "Type": "/Catalog",
            "Pages": self.tree.reference,
            "Lang": pydyf.String(self.language),
            "MarkInfo": pydyf.Dictionary({"Marked": "true"}),
            "StructTreeRoot": self.tags.reference,
            "OutputIntents": pydyf.Array([intent.reference]),
            "ViewerPreferences": pydyf.Dictionary({"DisplayDocTitle": "true"}),
        }
        info = {"Title": pydyf.String(title or self.title), "Creator": pydyf.String(CREATOR)}
        self.file.output.finish(pydyf.Dictionary(catalog), pydyf.Dictionary(info))

    def _tag_page(self, scene: Scene, page: pydyf.Dictionary, written: list[Written]) -> None:
        section = self._tag("Sect", self.root, Lang=pydyf.String(scene.language), Pg=page.reference)
        self.file.output.add(owners := pydyf.Array())
        page["StructParents"] = self._numbered(owners.reference)
        spoken: dict[int | None, SpokenRun] = {index: run for run in scene.spoken for index in run.span}
        for (_, run), pieces in groupby(written, lambda piece: (piece.placing, spoken.get(piece.text.index))):
            block = self._tag(f"H{run.heading}" if run and run.heading else "P", section, Pg=page.reference)
            for index, group in groupby(pieces, lambda piece: piece.text.index or 0):
                word = list(group)
                tag = self._tag("Link", block, Pg=page.reference) if word[0].text.address else block
                inner = tag
                if run and (heard := _spoken(word, run, index)):
                    inner = self._tag("Span", tag, Pg=page.reference, ActualText=pydyf.String(heard))
                for piece in word:
                    inner["K"].append(len(owners))
                    owners.append(inner.reference)
                    if piece.text.address:
                        self._link(piece, page, tag)

    def _link(self, piece: Written, page: pydyf.Dictionary, tag: pydyf.Dictionary) -> None:
        address = pydyf.String(piece.text.address)
        link = self.file.dictionary(
            Type="/Annot",
            Subtype="/Link",
            Rect=pydyf.Array(piece.box),
            Border=pydyf.Array([0, 0, 0]),
            F=4,
            Contents=address,
            A=pydyf.Dictionary({"S": "/URI", "URI": address}),
            StructParent=self._numbered(tag.reference),
        )
        page["Annots"].append(link.reference)
        tag["K"].append(pydyf.Dictionary({"Type": "/OBJR", "Obj": link.reference}))

    def _tag(self, kind: str, parent: pydyf.Dictionary, **entries: Any) -> pydyf.Dictionary:
        tag = self.file.dictionary(Type="/StructElem", S=f"/{kind}", P=parent.reference, K=pydyf.Array(), **entries)
        parent["K"].append(tag.reference)
        return tag

    def _numbered(self, entry: object) -> int:
        self.parents += [len(self.parents) // 2, entry]
        return len(self.parents) // 2 - 1


def _spoken(word: list[Written], run: SpokenRun, index: int) -> str | None:
    """The word as it was typed, if it is drawn in pieces, in capitals that would be spelled out, or right to left."""
    typed, shaped = run.spellings[index - run.span.start], word[0].text.shaped
    recased = shaped.text.isupper() and not typed.isupper()
    if len(word) > 1 or recased or any(cluster.right_to_left for cluster in shaped.clusters):
        return typed + " " * (index not in run.unspaced)
    return None
