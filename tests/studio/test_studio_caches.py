import importlib
import inspect
import pkgutil

from streamlit.testing.v1 import AppTest

import emphasis_core
from emphasis_core import load_scorer
from emphasis_core.ui.site import SITE


def test_changing_the_look_never_reruns_the_model(monkeypatch):
    scorer, calls = load_scorer(), []
    score = scorer.score
    monkeypatch.setattr(scorer, "score", lambda texts: calls.append(texts) or score(texts))
    app = AppTest.from_file(SITE / "app.py", default_timeout=60).run()
    calls.clear()
    app.text_area[0].set_value("A text that only this test scores").run()
    for key, value in (("style", "swiss"), ("palette", "noir"), ("size", "link"), ("top", 2)):
        app.selectbox(f"studio_{key}").set_value(value).run()
    assert not app.exception
    assert app.session_state["studio"].query.keys() >= {"style", "palette", "size", "top"}
    assert len(calls) == 1


def test_every_cache_that_users_can_fill_is_bounded():
    # These take only the name of a file that is on the server already.
    fixed = {"bundled", "_phrase_parser", "static", "_family"}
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
