"""The server's end of the line to the browser, and the limits on what it holds."""

from emphasis_core import Design
from emphasis_core.saved.draft import Draft
from emphasis_core.ui import exchange
from emphasis_core.ui.studio import history, rendering
from emphasis_core.ui.studio.history import History, Work
from emphasis_core.ui.studio.keeper import Keeper
from tests.studio.visitor import FONT


def action(number, name, /, seen=0, **details):
    return {"do": name, "details": details, "n": number, "seen": seen}


def post(keeper, *actions, **fields):
    batch = {"session": keeper.session, "serial": keeper.batch.get("serial", 0) + 1, "stored": None, "delivered": []}
    keeper.receive(batch | {"actions": actions} | fields)
    return [message.text for _, message in keeper.studio.news]


def send_font(keeper):
    keeper.exchange.put("a", FONT)
    return post(keeper, action(1, "upload", name="font") | {"parcels": {"0": "a"}})


def test_an_action_that_is_sent_again_or_to_another_session_is_applied_once():
    keeper = Keeper()
    post(keeper, action(1, "shuffle"))
    post(keeper, action(1, "shuffle"), action(2, "shuffle"))
    post(keeper, action(3, "shuffle"), session="before a restart")
    assert (keeper.studio.design.seed, keeper.studio.done) == (2, 2)


def test_a_click_on_a_word_follows_it_into_an_edit_that_came_first():
    keeper = Keeper()
    click = action(2, "emphasis", text="Fresh bread today", index=1, on=True)
    post(keeper, action(1, "text", text="Very fresh bread today"), click)
    assert keeper.studio.draft.choices == {2: True}


def test_an_error_stays_until_it_has_been_seen():
    keeper = Keeper()
    (error,) = post(keeper, action(1, "set", name="style", value="nope"), action(2, "shuffle"))
    assert "nope" in error and keeper.studio.design.seed == 1
    assert post(keeper, action(3, "shuffle", seen=2)) == []


def test_a_file_waits_for_its_action_within_a_limit(monkeypatch):
    keeper = Keeper()
    assert (send_font(keeper), keeper.studio.design.font) == ([], FONT)
    monkeypatch.setattr(exchange, "MOST_BYTES", 2000)
    assert "did not reach" in send_font(Keeper())[0]


def test_a_poster_that_crashes_can_be_undone(monkeypatch):
    keeper = Keeper()
    first = keeper.studio.shown().preview
    post(keeper, action(1, "shuffle"))
    with monkeypatch.context() as patch:
        patch.setattr(rendering, "printed", lambda *_, **__: 1 / 0)
        assert "unexpected ZeroDivisionError" in keeper.studio.shown().error
    post(keeper, action(2, "undo"))
    assert keeper.studio.shown().preview == first


def test_the_history_is_bounded_in_steps_and_in_bytes(monkeypatch):
    steps = History(Work(Draft(text="")))
    for number in range(history.MOST_STEPS + 5):
        steps.add(Work(Draft(text=str(number))))
    assert len(steps.past) == history.MOST_STEPS
    monkeypatch.setattr(history, "MOST_BYTES", 25)
    for number in range(6):
        steps.add(Work(Draft(text=""), Design(photo=bytes([number] * 10))))
    assert [work.design.photo[0] for work in steps.past] == [3, 4]
