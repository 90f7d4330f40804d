"""The parts that styles are built from. Each measures and places itself, as `core` describes."""

from emphasis_core.poster.layout.kit.arrangements import column, headed, masthead, tucked
from emphasis_core.poster.layout.kit.banners import bannered, under_band
from emphasis_core.poster.layout.kit.captions import caption
from emphasis_core.poster.layout.kit.core import Node, styled
from emphasis_core.poster.layout.kit.facts import facts
from emphasis_core.poster.layout.kit.flow import close, flow, head, rest
from emphasis_core.poster.layout.kit.logos import logo, logo_first
from emphasis_core.poster.layout.kit.ornaments import arrow, bar, flourish, perforation, quotation_mark, unquoted
from emphasis_core.poster.layout.kit.overlays import overlaid, room_for_overlay
from emphasis_core.poster.layout.kit.prices import badge, big_price, fits_badge, is_discount
from emphasis_core.poster.layout.kit.slots import badged, picture
from emphasis_core.poster.layout.kit.stacks import beside, decorated, inset, spring, stack
from emphasis_core.poster.layout.kit.surfaces import bands, card, panels
from emphasis_core.poster.layout.kit.tabs import contact, tabs
from emphasis_core.poster.layout.kit.titles import title

__all__ = [
    "Node",
    "arrow",
    "badge",
    "badged",
    "bands",
    "bannered",
    "bar",
    "beside",
    "big_price",
    "caption",
    "card",
    "close",
    "column",
    "contact",
    "decorated",
    "facts",
    "fits_badge",
    "flourish",
    "flow",
    "head",
    "headed",
    "inset",
    "is_discount",
    "logo",
    "logo_first",
    "masthead",
    "overlaid",
    "panels",
    "perforation",
    "picture",
    "quotation_mark",
    "rest",
    "room_for_overlay",
    "spring",
    "stack",
    "styled",
    "tabs",
    "title",
    "tucked",
    "under_band",
    "unquoted",
]
