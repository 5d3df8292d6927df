"""The processes of a study. They are loky's, which can be sent a function that has no file."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, resource_tracker
from typing import Any

import cloudpickle
import loky
from loky.backend import get_context

from ...model.errors import InputError

MOST_ON_WINDOWS = 60  # it can wait on no more


def pickled(work: object) -> bytes:
    try:
        return cloudpickle.dumps(work)
    except Exception as error:  # an object's own pickling may raise anything
        raise InputError(f"a seat can't be sent to other processes ({error}): use jobs=1") from error


@contextmanager
def worker_pool(jobs: int, work: object) -> Iterator[Executor]:
    """Processes for `work`. They leave Ctrl-C to their parent, and end with it or with this block."""
    # Some of a script's objects, such as a cached function, are sent by name, so the script must be imported.
    script = getattr(sys.modules["__main__"], "__file__", None) or ""
    imports_script = os.path.isfile(script) and b"__main__" in pickled(work)
    watched, lifeline = Pipe(duplex=False)
    pool = loky.ProcessPoolExecutor(
        min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs,
        context=get_context("loky_init_main" if imports_script else "loky"),
        initializer=_start_worker,
        initargs=(watched,),
    )
    with watched, lifeline:
        try:
            with _born_deaf():
                pool.submit(int)  # the first task starts every worker
            yield pool
        finally:
            pool.shutdown(kill_workers=True)


@contextmanager
def _born_deaf() -> Iterator[None]:
    """Hold back Ctrl-C. A new process inherits that, or else it would die of one while it imports."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # its start lets Ctrl-C through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(watched: Any) -> None:
    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            watched.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
