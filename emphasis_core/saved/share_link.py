"""A draft and a design's settings as what follows the `#` of a share link, and back. See docs/formats.md."""

import base64
import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import FILES, SETTINGS, Design
from emphasis_core.saved.archive import DAMAGE, MAX_INDEX_BYTES
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.migrations import VERSION, current
from emphasis_core.saved.migrations.links import is_spelt_out, record_of
from emphasis_core.saved.record import DRAFT_FIELDS, to_record, with_decision, with_resolved

T = TypeVar("T")
_DAMAGED = "This link is damaged, or was cut short on its way. Ask for it again, and copy all of it."


@dataclass(frozen=True)
class Link:
    draft: Draft
    design: Design
    problems: tuple[str, ...] = ()


def to_link(draft: Draft, design: Design) -> str:
    """A browser sends no server what follows a `#`. Photos, logos and a font do not fit, and are only named."""
    # A look that was chosen for a photo is no look for the link, which has none.
    record = to_record(replace(design, photo=None, focus=None, photo_credit=""), draft)
    record["design"] = {name: value for name, value in record["design"].items() if value != getattr(Design, name)}
    record["without"] = [name for name in FILES if getattr(design, name)]
    packed = zlib.compress(json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode(errors="replace"), 9)
    # The version comes last, since chat programs drop a "-" or "_" that ends a link.
    return f"link={base64.urlsafe_b64encode(packed).decode().rstrip('=')}&v={VERSION}"


def from_link(link: str, *, default_text: str) -> Link | None:
    """`link` is what follows the `#` or the `?` of an address. None if that is no share link.

    A value that makes no sense is left out and reported, and the rest of the link still opens.
    """
    query = dict(parse_qsl(link, keep_blank_values=True))
    if "link" in query and not is_spelt_out(query):
        try:
            return _opened(current(_unpacked(query["link"])), [])
        except DAMAGE as error:
            raise EmphasisError(_DAMAGED) from error
    return _opened(*record_of(query, default_text)) if is_spelt_out(query) else None


def _unpacked(content: str) -> Any:
    inflater = zlib.decompressobj()
    text = inflater.decompress(base64.urlsafe_b64decode(content + "=="), MAX_INDEX_BYTES)
    if not inflater.eof:
        raise EOFError
    return json.loads(text)


def _opened(record: Mapping[str, Any], problems: list[str]) -> Link:
    def tried(name: str, change: Callable[..., T], before: T, *arguments: Any, **settings: Any) -> T:
        try:
            return change(before, *arguments, **settings)
        except (EmphasisError, *DAMAGE) as error:
            cause = error if isinstance(error, EmphasisError) else "Its value is not valid."
            problems.append(f"The link's setting “{name}” was left out. {cause}")
            return before

    design, draft = Design(), with_decision(Draft(text=""), "text", record["draft"]["text"])
    for name, value in record["design"].items():
        if name in SETTINGS and name not in FILES:
            design = tried(name, replace, design, **{name: value})
    for name in DRAFT_FIELDS:
        draft = tried(name, with_decision, draft, name, record["draft"][name])
    try:
        draft = with_resolved(draft, design, record.get("resolved") or {})
    except (EmphasisError, *DAMAGE):
        problems.append("The link's record of the finished poster is damaged, so the poster was arranged afresh.")
    return Link(draft, design, (*problems, *_missing_files(record.get("without", ()))))


def _missing_files(without: list[str]) -> Iterator[str]:
    if names := [name for name in FILES if name in without]:
        listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
        yield (
            f"This poster's {listed} {'are' if len(names) > 1 else 'is'} not in the link, since a link holds no files. "
            "Add your own, or ask the sender for the saved design."
        )
