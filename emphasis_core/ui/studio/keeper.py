"""The server's end of the line to the browser, which stores the work and sends the actions. See channel.js."""

import threading
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from emphasis_core.errors import EmphasisError
from emphasis_core.saved.share_link import to_link
from emphasis_core.ui.components import mount
from emphasis_core.ui.exchange import Exchange
from emphasis_core.ui.studio import actions, errands
from emphasis_core.ui.studio.records import Digests, brand_record, poster_record
from emphasis_core.ui.studio.state import Message, Studio

keepers: "weakref.WeakValueDictionary[str, Keeper]" = weakref.WeakValueDictionary()
"""By session, for as long as it lasts."""


@dataclass
class Keeper:
    studio: Studio = field(default_factory=Studio)
    exchange: Exchange = field(default_factory=Exchange)
    batch: Mapping[str, Any] = field(default_factory=dict)
    """The latest that the browser sent."""
    runs: int = 0
    digests: Digests = field(default_factory=Digests)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def __post_init__(self) -> None:
        keepers[self.session] = self

    @property
    def session(self) -> str:
        return self.exchange.session

    def receive(self, batch: Mapping[str, Any] | None) -> None:
        """Apply the actions that are new. A batch for another session, or one seen before, changes nothing."""
        studio = self.studio
        if batch and batch["session"] == self.session and batch["serial"] > self.batch.get("serial", 0):
            self.batch = {name: value for name, value in batch.items() if name != "actions"}
            if batch["stored"] == studio.done:
                studio.posters.unstored.clear()
            for action in batch["actions"]:
                if action["n"] > studio.done:
                    self.apply(action)
            studio.downloads = {id: each for id, each in studio.downloads.items() if id not in batch["delivered"]}
        errands.collect(studio)

    def apply(self, action: Mapping[str, Any]) -> None:
        studio, arguments = self.studio, dict(action["details"])
        studio.done = action["n"]
        studio.news = [(number, message) for number, message in studio.news if number > action["seen"]]
        try:
            if "parcels" in action:
                arguments["files"] = {name: self.exchange.take(id) for name, id in action["parcels"].items()}
        except EmphasisError as error:
            studio.say(Message("error", str(error)))
        else:
            actions.apply(studio, action["do"], arguments)

    def answer(self, page: str, view: Mapping[str, Any] | None = None) -> None:
        """Tell the browser what was done and what to store. `view` is what the studio's page draws."""
        studio = self.studio
        self.runs += 1
        answer = {
            "session": self.session,
            "page": page,
            "run": self.runs,
            "serial": self.batch.get("serial", 0),
            "done": studio.done,
            "waiting": bool(studio.errands),
            "view": view,
        }
        mount("keeper", answer | (self.to_store() if studio.restored else {}))

    def to_store(self) -> dict[str, Any]:
        """The records that the browser should hold, and the files to download. Their contents are on offer."""
        studio, posters = self.studio, self.studio.posters
        studio.shown()
        records = [poster_record(each, self.digests) for each in (posters.open, *posters.unstored.values())]
        brand = studio.brand and brand_record(studio.brand, self.digests)
        used = {digest for record in (*records, brand) if record for digest in record["files"].values()}
        self.digests = Digests({data: digest for data, digest in self.digests.items() if digest in used})
        offered = {digest: data for data, digest in self.digests.items()}
        self.exchange.offered = offered | {id: each.data for id, each in studio.downloads.items()}
        return {
            "record": records[0],
            "left": records[1:],
            "text": studio.draft.text,
            "link": to_link(studio.draft, studio.design),
            "brand": {"changes": studio.brand_changes, "record": brand},
            "downloads": [{"id": id, "name": d.name, "type": d.media_type} for id, d in studio.downloads.items()],
        }


@contextmanager
def visitor() -> Iterator[Keeper]:
    """This visitor's keeper, with the browser's actions applied."""
    if "keeper" not in st.session_state:
        st.session_state["keeper"] = Keeper()
    keeper: Keeper = st.session_state["keeper"]
    # Streamlit starts a new run without waiting for the one that it interrupts.
    with keeper.lock:
        keeper.receive(st.session_state.get("studio_keeper", {}).get("batch"))
        if keeper.studio.making_many:
            st.session_state["make_many"] = True
            keeper.studio.making_many = False
        yield keeper


def restored_studio() -> Studio:
    """For another page that needs the visitor's work or brand. It reruns once `restored` turns true."""
    with visitor() as keeper, st.container(key="hidden"):
        keeper.answer("other")
    return keeper.studio
