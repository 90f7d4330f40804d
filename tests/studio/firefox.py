"""The system's own Firefox, driven over WebDriver BiDi. Playwright drives only a build of its own."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from websockets.sync.client import connect

from tests.browser import FINISHED


def until(find, what):
    for _ in range(900):
        if found := find():
            return found
        time.sleep(0.1)
    return pytest.fail(f"Firefox never had {what}.")


@contextmanager
def firefox(folder):
    """Its one tab. Downloads go to `folder / "downloads"`. Skips where there is no Firefox."""
    path = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip("Install Firefox.")
    (profile := folder / "profile").mkdir()
    (downloads := folder / "downloads").mkdir()
    # Without names to look up, it reaches only the test's own server.
    settings = {"network.dns.disabled": True, "browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    settings |= {"browser.download.alwaysOpenPanel": False, "pdfjs.disabled": True}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines))
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    process = subprocess.Popen(command, env=os.environ | {"HOME": str(folder)})
    try:
        note = profile / "WebDriverBiDiServer.json"
        port = json.loads(until(lambda: note.exists() and note.read_text(), "a port"))["ws_port"]
        with connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None, open_timeout=90) as socket:
            yield Tab(socket)
    finally:
        process.terminate()
        process.wait()


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self._send("session.new", capabilities={})
        self.context = self._send("browsingContext.create", type="tab")["context"]
        self.do("browsingContext.setViewport", viewport={"width": 1360, "height": 900})

    def _send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv(timeout=90))
        assert answer["type"] == "success", answer
        return answer["result"]

    def do(self, method, **params):
        return self._send(method, context=self.context, **params)

    def _evaluate(self, code):
        result = self._send("script.evaluate", expression=code, target={"context": self.context}, awaitPromise=True)
        assert result["type"] == "success", result
        return result["result"]

    def value(self, code):
        return self._evaluate(code).get("value")

    def settle(self):
        calm = f"new Promise((done) => setTimeout(() => done(({FINISHED})()), 100))"
        until(lambda: self.value("!!document.querySelector('.stage')") and all(map(self.value, [calm] * 4)), "calm")

    def open(self, url):
        self.do("browsingContext.navigate", url=url, wait="complete")
        self.settle()

    def _find(self, name):
        """The control with this label or text."""
        code = f"""[...document.querySelectorAll(".studio :is(button, input, textarea)")].find((each) =>
            (each.ariaLabel ?? each.labels[0]?.textContent ?? each.textContent).startsWith({json.dumps(name)}))"""
        return {"sharedId": until(lambda: self._evaluate(code).get("sharedId"), f"a control called {name}")}

    def click(self, name):
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": self._find(name)}}
        self._perform("pointer", [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}])

    def type(self, text):
        keys = text.replace("\n", "\ue006")
        self._perform("key", [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")])

    def upload(self, name, path):
        self.do("input.setFiles", element=self._find(name), files=[str(path)])
        self.settle()

    def _perform(self, device, actions):
        self.do("input.performActions", actions=[{"type": device, "id": device, "actions": actions}])
        self.settle()
