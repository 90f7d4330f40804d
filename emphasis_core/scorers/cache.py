"""A few loaded models, shared by threads."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Generic, TypeVar

Model = TypeVar("Model")


class ModelCache(Generic[Model]):
    """Keeps the `size` models used last. Threads that want the same one share a load, and others do not wait for it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = threading.Lock()
        self._loaded: OrderedDict[Hashable, Model] = OrderedDict()
        self._loading: dict[Hashable, Future[Model]] = {}

    def peek(self, key: Hashable) -> Model | None:
        """The model if it is loaded. This never loads or waits."""
        with self._lock:
            if key in self._loaded:
                self._loaded.move_to_end(key)
            return self._loaded.get(key)

    def get(self, key: Hashable, load: Callable[[], Model]) -> Model:
        with self._lock:
            if key in self._loaded:
                self._loaded.move_to_end(key)
                return self._loaded[key]
            first = key not in self._loading
            pending = self._loading.setdefault(key, Future())
        if not first:
            # A load that was interrupted, rather than failed, concerns only the thread that began it.
            return pending.result() if isinstance(pending.exception(), Exception | None) else self.get(key, load)
        try:
            model = load()
        except BaseException as error:
            with self._lock:
                self._loading.pop(key).set_exception(error)
            raise
        with self._lock:
            self._loaded[key] = model
            if len(self._loaded) > self._size:
                self._loaded.popitem(last=False)
            self._loading.pop(key).set_result(model)
        return model
