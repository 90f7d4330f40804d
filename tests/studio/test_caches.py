import importlib
import inspect
import pkgutil

import onnxruntime

import emphasis_core
from emphasis_core.ui.studio.actions import apply
from emphasis_core.ui.studio.state import Studio


def test_changing_the_look_reruns_neither_model(monkeypatch):
    studio, runs, run = Studio(), [], onnxruntime.InferenceSession.run
    monkeypatch.setattr(onnxruntime.InferenceSession, "run", lambda *given: runs.append(1) or run(*given))
    apply(studio, "text", {"text": "A text that only this test scores"})
    seen = {studio.shown().preview.pages[0].image}
    assert len(runs) == 2
    for name, value in (("palette", "noir"), ("style", "hazard"), ("size", "link"), ("ink", "mono")):
        apply(studio, "set", {"name": name, "value": value})
        seen.add(studio.shown().preview.pages[0].image)
    assert (len(seen), len(runs)) == (5, 2)


def test_every_cache_that_users_can_fill_is_bounded():
    # These take only the name of a file that is on the server already.
    fixed = {"bundled", "_phrase_parser", "static", "_family", "_hyphenator"}
    names = [module.name for module in pkgutil.walk_packages(emphasis_core.__path__, "emphasis_core.")]
    posters = [name for name in names if name.split(".")[1] not in ("networks", "scorers", "training", "semeval")]
    unbounded = {
        value.__name__
        for name in posters
        if ".research" not in name
        for value in vars(importlib.import_module(name)).values()
        if hasattr(value, "cache_parameters")
        and value.cache_parameters()["maxsize"] is None
        and inspect.signature(value).parameters
    }
    assert "bundled" in unbounded
    assert unbounded <= fixed
