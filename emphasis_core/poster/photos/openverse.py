"""Public-domain photos from Openverse. Nothing here runs unless the user asks for it."""

import json
import math
import os
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import Any
from urllib.parse import quote, urlencode

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.painters.bitmaps import to_jpeg
from emphasis_core.poster.photos.decode import MAX_IMAGE_BYTES, clean_photo, load_photo
from emphasis_core.poster.photos.fetch import fetch

ADDRESS = "https://api.openverse.org/v1/images/"
NOTICE = "Photo search uses the Openverse API. This app is not endorsed or certified by Openverse."
"""Openverse's terms require this wherever the search is offered."""
SEARCH_SECONDS, PHOTO_SECONDS = 12.0, 40.0
_LICENCES = {"cc0": "CC0", "pdm": "public domain"}
_RESULTS = 8
# Openverse also lists SVG and GIF files, which `decode` does not read, and TIFFs, of which it makes no thumbnails.
_EXTENSIONS = ("jpg", "jpeg", "png", "webp")
_quiet_until: dict[str, float] = {}


@dataclass(frozen=True)
class Found:
    url: str
    credit: str
    thumbnail: bytes


def search(query: str) -> list[Found]:
    if not query.strip():
        raise EmphasisError("There is nothing to search for. Type a word or two.")
    address = os.environ.get("EMPHASIS_OPENVERSE_URL") or ADDRESS
    if (wait := _quiet_until.get(address, 0) - time.monotonic()) > 0:
        raise _too_many(wait)
    # Openverse takes any value of `mature`, even "false", for true. Its filter is on only without the parameter.
    parameters = {
        "q": query.strip()[:200],
        "license": ",".join(_LICENCES),
        "extension": ",".join(_EXTENSIONS),
        "page_size": _RESULTS,
    }
    body = _get(f"{address}?{urlencode(parameters)}", 2_000_000, SEARCH_SECONDS, limited=address)
    try:
        results = list(filter(_is_usable, json.loads(body)["results"]))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise EmphasisError("Openverse's answer could not be read. Try again later.") from error
    if not results:
        raise EmphasisError(f"Openverse has no public-domain photo for “{query.strip()}”. Try fewer or plainer words.")
    with ThreadPoolExecutor(_RESULTS) as pool:
        found = [each for each in pool.map(_with_thumbnail, results[:_RESULTS]) if each]
    if not found:
        raise EmphasisError("Openverse found photos, but none of their previews could be fetched. Try again later.")
    return found


def download(found: Found) -> bytes:
    return clean_photo(_get(found.url, MAX_IMAGE_BYTES, PHOTO_SECONDS))


def _is_usable(result: dict[str, Any]) -> bool:
    sensitive = result.get("mature") or result.get("unstable__sensitivity")
    return result.get("license") in _LICENCES and isinstance(result.get("url"), str) and not sensitive


def _with_thumbnail(result: dict[str, Any]) -> Found | None:
    try:
        preview = load_photo(_get(str(result.get("thumbnail")), 3_000_000, SEARCH_SECONDS), (240, 240))
    except EmphasisError:
        return None
    credit = f"“{result.get('title') or 'Untitled'}” by {result.get('creator') or 'an unknown creator'}"
    source = result.get("foreign_landing_url") or "via Openverse"
    return Found(
        result["url"], f"{credit[:200]}, {_LICENCES[result['license']]}, {str(source)[:300]}", to_jpeg(preview)
    )


def _get(url: str, limit: int, seconds: float, *, limited: str | None = None) -> bytes:
    reply = fetch(url, agent=_agent(), limit=limit, seconds=seconds, trusted=os.environ.get("EMPHASIS_OPENVERSE_URL"))
    if reply.status == 403:
        raise _forbidden(search=limited is not None)
    if reply.status == 429:
        wait = _seconds(reply.retry_after)
        if limited:
            _quiet_until[limited] = time.monotonic() + wait
        raise _too_many(wait)
    if reply.status != 200:
        raise EmphasisError(
            f"The photo service answered with error {reply.status}. Try again later, or choose another."
        )
    return reply.body


def _contact() -> str:
    """How photo sites can reach whoever runs this server, in characters that a header may hold."""
    return quote(" ".join(os.environ.get("EMPHASIS_CONTACT", "").split()), safe=" @:/;,+?=&#%", errors="replace")


def _agent() -> str:
    """In the form that Wikimedia asks for. Without a configured contact, it names none."""
    return f"EmphasisStudio/{version('emphasis-studio')}" + (f" ({_contact()})" if _contact() else "")


def _forbidden(*, search: bool) -> EmphasisError:
    who, fix = ("Openverse", "Use a photo of your own") if search else ("The photo's site", "Choose another photo")
    if _contact():
        return EmphasisError(f"{who} refuses this server (error 403), although it was sent EMPHASIS_CONTACT. {fix}.")
    return EmphasisError(
        f"{who} refuses this server (error 403). Some sites, such as Wikimedia, serve only programs that give a "
        f"contact. {fix}, or have the server's host set EMPHASIS_CONTACT to their e-mail address or website."
    )


def _seconds(retry_after: str) -> float:
    try:
        wait = (
            int(retry_after) if retry_after.isdigit() else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
    except ValueError:
        wait = 60
    return min(max(wait, 1), 86_400)


def _too_many(wait: float) -> EmphasisError:
    when = f"{math.ceil(wait)} seconds" if wait < 120 else f"{math.ceil(wait / 60)} minutes"
    return EmphasisError(
        f"The photo service has had too many requests from this server, whose visitors share one quota. "
        f"Try again in {when}."
    )
