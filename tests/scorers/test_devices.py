"""Stand-ins for the GPUs, each with the behaviour that the real one has."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import onnxruntime
import pytest
import torch
import transformers
from torch.overrides import TorchFunctionMode

from emphasis_core.errors import EmphasisError
from emphasis_core.networks import devices
from emphasis_core.networks.manifest import read_manifest
from emphasis_core.scorers import list_scorers, load_scorer, menu
from emphasis_core.scorers.catalog import SHIPPED
from emphasis_core.scorers.onnx_model import OnnxScorer
from emphasis_core.training.run import train

TEXT = ["Free", "coffee"]


class OneThreadAtATime(TorchFunctionMode):
    """Like MPS, it fails when two threads are inside an operation at once."""

    busy = threading.Lock()

    def __torch_function__(self, function, types, arguments=(), options=None):
        # Reading a tensor's attribute does not touch the device.
        if function.__name__ == "__get__":
            return function(*arguments, **(options or {}))
        if not self.busy.acquire(blocking=False):
            raise RuntimeError("A command encoder is already encoding to this command buffer")
        try:
            time.sleep(0.0002)
            return function(*arguments, **(options or {}))
        finally:
            self.busy.release()


def test_threads_take_turns_on_mps(tiny_encoder, tiny_model, monkeypatch):
    head, trained = load_scorer(f"attention:{tiny_encoder('bert')}:2:1"), load_scorer(tiny_model("bert"))
    jobs = [lambda: head.score([TEXT]), lambda: trained.score([TEXT]), lambda: head.model.word_map(TEXT, head.head)[0]]

    def together():
        start = threading.Barrier(len(jobs))

        def run(job):
            start.wait(60)
            with OneThreadAtATime():
                return [job() for _ in range(3)][-1]

        with ThreadPoolExecutor(len(jobs)) as pool:
            return list(pool.map(run, jobs))

    with pytest.raises(RuntimeError, match="command encoder"):
        together()
    monkeypatch.setitem(devices._TURNS, devices.pick_device().type, devices._TURNS["mps"])
    assert together() == [job() for job in jobs]


def test_training_fetches_no_kernels_from_the_hub(tiny_recipe, tiny_examples, tmp_path, monkeypatch):
    def offline(*_, **__):
        raise ConnectionError("Cannot reach the hub for kernels-community/activation")

    # On CUDA, this step downloads code. transformers takes it at a load, and whenever training starts or stops.
    monkeypatch.setattr(transformers.modeling_utils, "kernelize", offline)
    recipe = tiny_recipe("bert", "epochs=1")
    assert len(train(recipe, tiny_examples, tmp_path / "off").training["history"]) == 1
    monkeypatch.delenv("USE_HUB_KERNELS")
    with pytest.raises(EmphasisError, match="kernels-community"):
        train(recipe, tiny_examples, tmp_path / "default")


@pytest.mark.parametrize("device", [None, "cuda", "cuda:1", "mps"])
def test_fast_stays_on_the_cpu_beside_the_cuda_provider_and_says_so(device, monkeypatch, capsys):
    asked, session = [], onnxruntime.InferenceSession
    providers = ["CUDAExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: providers)
    monkeypatch.setattr(onnxruntime, "InferenceSession", lambda *given: asked.append(given[2]) or session(*given))
    scorer = OnnxScorer("fast", SHIPPED / "fast", read_manifest(SHIPPED / "fast"), device)
    assert asked == [["CPUExecutionProvider"]]
    assert scorer.score([TEXT]) == load_scorer("fast").score([TEXT])
    assert ("fast runs on the CPU" in capsys.readouterr().err) == (device is not None)


def test_fast_refuses_what_is_no_device():
    with pytest.raises(EmphasisError, match="no device 'gpu'"):
        load_scorer(device="gpu")


@pytest.mark.parametrize(("usable", "expected"), [(True, "GPU"), (False, "CPU")], ids=["CUDA build", "CPU build"])
def test_the_menu_gives_the_device_that_each_scorer_runs_on(usable, expected, monkeypatch):
    """A machine can have the driver and a torch that cannot use it, as Windows has with the torch from PyPI."""
    monkeypatch.setattr(menu, "_has_gpu_driver", lambda: True)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: usable)
    shown = {info.name: info.device for info in list_scorers()}
    assert [shown[name] for name in ("best", "attention", "fast", "tfidf")] == [expected, expected, "CPU", "CPU"]
