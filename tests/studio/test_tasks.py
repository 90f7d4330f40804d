"""Work on a thread: its result, its failures, Cancel and the limit on how much runs at once."""

import threading

from emphasis_core import EmphasisError
from emphasis_core.ui.tasks import AT_ONCE, Task

PATIENCE = 60


def ended(task):
    assert task.wait(PATIENCE)
    return task.result, task.error, task.cancelled


def endless(started, stopped=None):
    def work(progress):
        started.set()
        try:
            while True:
                try:
                    progress.stop.wait(0.01)
                    progress.advance()
                except Exception:  # As a batch does, to carry on after a bad row.
                    continue
        finally:
            if stopped:
                stopped.set()

    return work


def test_a_task_keeps_its_result_and_counts_its_steps():
    task = Task(lambda progress: [progress.advance() or step for step in range(3)], total=3)
    assert (ended(task), task.running, task.progress.done) == (([0, 1, 2], "", False), False, 3)


def test_a_failure_becomes_a_message():
    def refuse(progress):
        raise EmphasisError("Too large.")

    assert ended(Task(refuse)) == (None, "Too large.", False)
    assert "unexpected ZeroDivisionError" in ended(Task(lambda progress: 1 / 0))[1]


def test_extra_work_waits_its_turn_and_can_be_cancelled_meanwhile():
    starts = [threading.Event() for _ in range(AT_ONCE)]
    running = [Task(endless(started)) for started in starts]
    assert all(started.wait(PATIENCE) for started in starts)
    dropped, queued = Task(lambda progress: "never"), Task(lambda progress: "at last")
    dropped.cancel()
    assert (ended(dropped), queued.progress.waiting) == ((None, "", True), True)
    for task in running:
        task.cancel()
        assert ended(task) == (None, "", True)
    assert ended(queued)[0] == "at last"


def test_work_ends_when_nobody_holds_its_task():
    started, stopped = threading.Event(), threading.Event()
    task = Task(endless(started, stopped))
    assert started.wait(PATIENCE)
    del task
    assert stopped.wait(PATIENCE)
