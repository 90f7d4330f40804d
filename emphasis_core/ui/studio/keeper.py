"""The server's end of the line to the browser, which stores the work and sends the actions. See channel.js."""

import secrets
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from emphasis_core.errors import EmphasisError
from emphasis_core.ui.components import as_text, load_code, mount
from emphasis_core.ui.studio import actions, errands
from emphasis_core.ui.studio.history import files_of
from emphasis_core.ui.studio.inbox import Inbox
from emphasis_core.ui.studio.records import Digests, brand_record, work_record
from emphasis_core.ui.studio.state import Message, Studio


@dataclass
class Keeper:
    studio: Studio = field(default_factory=Studio)
    session: str = field(default_factory=lambda: secrets.token_hex(8))
    batch: Mapping[str, Any] = field(default_factory=dict)
    """The latest that the browser sent."""
    runs: int = 0
    inbox: Inbox = field(default_factory=Inbox)
    digests: Digests = field(default_factory=Digests)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def receive(self, batch: Mapping[str, Any] | None) -> None:
        """Apply the actions that are new. A batch for another session, or one seen before, changes nothing."""
        studio = self.studio
        if batch and batch["session"] == self.session and batch["serial"] > self.batch.get("serial", 0):
            self.batch = {name: value for name, value in batch.items() if name not in ("piece", "actions")}
            self.inbox.receive(batch.get("piece"), batch["parcels"])
            for action in batch["actions"]:
                if action["n"] > studio.done:
                    self._apply(action)
            studio.downloads = {id: each for id, each in studio.downloads.items() if id not in batch["delivered"]}
        errands.collect(studio)

    def _apply(self, action: Mapping[str, Any]) -> None:
        studio, arguments = self.studio, dict(action["details"])
        studio.done = action["n"]
        studio.news = [(number, message) for number, message in studio.news if number > action["seen"]]
        try:
            if "parcels" in action:
                arguments["files"] = {name: self.inbox.take(id) for name, id in action["parcels"].items()}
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
            "received": self.inbox.received,
            "waiting": bool(studio.errands),
            "view": view,
        }
        if studio.restored:
            answer["record"] = work_record(studio.work, studio.shown(), self.digests) | {"keep": studio.work.keep}
            brand = studio.brand and brand_record(studio.brand, self.digests)
            answer["brand"] = {"changes": studio.brand_changes, "record": brand}
        mount("keeper", answer | self._files())
        load_code()

    def _files(self) -> dict[str, Any]:
        """The files that the browser lacks, to store or to download."""
        studio = self.studio
        designs = [studio.design, *([studio.brand.design] if studio.brand else [])]
        self.digests = Digests({data: self.digests[data] for each in designs for data in files_of(each).values()})
        held = self.batch.get("held", ())
        return {
            "contents": {digest: as_text(data) for data, digest in self.digests.items() if digest not in held},
            "downloads": [
                {"id": id, "name": each.name, "type": each.media_type, "content": as_text(each.data)}
                for id, each in studio.downloads.items()
            ],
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
        yield keeper


def restored_studio() -> Studio:
    """For another page that needs the visitor's work or brand. It reruns once `restored` turns true."""
    with visitor() as keeper, st.container(key="hidden"):
        keeper.answer("other")
    return keeper.studio
