"""The server's memory over 2,000 edits by twenty visitors at once. Run `python -m benchmarks.memory`.

The visitors speak Streamlit's protocol directly, since twenty browser tabs would take most of the machine.
"""

import json
import statistics
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from tqdm import trange
from websockets.sync.client import ClientConnection, connect

from benchmarks.common import fresh_texts, report
from tests.browser import serve_process

VISITORS, ROUNDS = 20, 100


class Visitor:
    """Sends what the studio's browser code does for an edit: the text, and then a wish for the gallery."""

    def __init__(self, connection: ClientConnection) -> None:
        self.connection, self.keeper = connection, ""
        self.parts: dict[str, Any] = {}
        self._run(BackMsg(rerun_script=ClientState()))
        self._act("start", files={})

    def edit(self, text: str) -> None:
        before = self.parts["stage"]
        self._act("text", text=text)
        if self.parts["stage"] == before or not self.parts["stage"]["poster"]:
            raise RuntimeError(f"No new preview came for {text!r}")
        self._post(gallery=self.parts["keeper"]["done"])
        if "gallery" not in self.parts:
            raise RuntimeError(f"No gallery came for {text!r}")

    def _act(self, name: str, **details: object) -> None:
        done = self.parts["keeper"]["done"]
        self._post(actions=[{"do": name, "details": details, "n": done + 1, "seen": done}])

    def _post(self, **fields: object) -> None:
        answer, message = self.parts["keeper"], BackMsg()
        batch = {"session": answer["session"], "serial": answer["serial"] + 1, "actions": [], "stored": answer["done"]}
        value = json.dumps({"batch": batch | {"delivered": []} | fields})
        message.rerun_script.widget_states.widgets.add(id=self.keeper, json_value=value)
        self._run(message)

    def _run(self, message: BackMsg) -> None:
        self.connection.send(message.SerializeToString())
        self.parts = {}
        while not (reply := ForwardMsg.FromString(self.connection.recv(180))).HasField("script_finished"):
            element = reply.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(element.exception.message)
            if element.bidi_component.component_name == "emphasis_part":
                data = json.loads(element.bidi_component.json)
                self.parts[data["part"]] = data["value"]
                if data["part"] == "keeper":
                    self.keeper = element.bidi_component.id


def main() -> None:
    memory = []
    with serve_process() as (url, server), ExitStack() as stack, ThreadPoolExecutor(VISITORS) as pool:
        address = url.replace("http", "ws", 1) + "/_stcore/stream"
        connections = (connect(address, proxy=None, max_size=None, ping_interval=None) for _ in range(VISITORS))
        visitors = [Visitor(stack.enter_context(each)) for each in connections]
        for number in trange(ROUNDS, leave=False):
            list(pool.map(Visitor.edit, visitors, fresh_texts(VISITORS, number * VISITORS)))
            memory.append(psutil.Process(server.pid).memory_info().rss / 1e6)
    quarters = [statistics.mean(memory[n * ROUNDS // 4 : (n + 1) * ROUNDS // 4]) for n in range(4)]
    detail = "mean MB in each quarter: " + ", ".join(f"{each:.0f}" for each in quarters)
    report(f"memory, last quarter of {VISITORS * ROUNDS:,} edits / third", quarters[3] / quarters[2], 1.05, detail)


if __name__ == "__main__":
    main()
