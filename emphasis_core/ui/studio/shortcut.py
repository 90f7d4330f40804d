"""An edit's preview over plain HTTP, ahead of the run of the page that brings the rest. See shortcut.js."""

import json

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from emphasis_core.ui.exchange import PRIVATE, body_of
from emphasis_core.ui.studio.keeper import Keeper, keepers
from emphasis_core.ui.studio.view import poster_view

_MOST_BYTES = 1_000_000


async def preview(request: Request) -> Response:
    """The body is an action. Whatever goes wrong here, the page still gets that action in the usual way."""
    if (keeper := keepers.get(request.path_params["session"])) is None:
        return Response(status_code=404)
    if (body := await body_of(request, _MOST_BYTES)) is None:
        return Response(status_code=413)
    try:
        action = json.loads(body)
        edit = {"do": "text", "n": int(action["n"]), "seen": int(action["seen"]), "details": dict(action["details"])}
    except (ValueError, KeyError, TypeError):
        return Response(status_code=400)
    return await run_in_threadpool(_after, keeper, edit)


def _after(keeper: Keeper, edit: dict[str, object]) -> Response:
    with keeper.lock:
        if not keeper.studio.restored or edit["n"] != keeper.studio.done + 1:
            return Response(status_code=409)
        keeper.apply(edit)
        return Response(json.dumps(poster_view(keeper.studio, keeper.session)), 200, PRIVATE, "application/json")
