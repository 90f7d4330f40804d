"""Helpers that run a page without a browser."""

from pathlib import Path

from streamlit.testing.v1 import AppTest

from emphasis_core.ui.frame import scorer_labels

ROOT = Path(__file__).parents[2]


def visit(name, **query):
    scorer_labels.clear()
    page = AppTest.from_file(str(ROOT / "app.py"), default_timeout=120).switch_page(f"pages/{name}.py")
    page.query_params.update(query)
    return page.run()


def finished(page):
    """The page once its scoring and its downloads have ended."""
    for name, value in page.session_state.items():
        if name.startswith("task_"):
            assert value.wait(120)
        elif name.startswith("transfer_"):
            assert value.ended.wait(120)
    return page.run()


def shown(page):
    assert not page.exception
    return "\n".join(element.proto.body for element in page.get("html") if not element.proto.body.startswith("<style"))


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label.startswith(label))
