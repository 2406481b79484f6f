"""The library's options, and running long work under them so that Ctrl-C stops it."""

import warnings
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from ctypes import CFUNCTYPE, c_double, c_int

from sklearn.exceptions import ConvergenceWarning

from ._library import Handle, library

# wolfe_progress_callback, less its last argument.
_Progress = CFUNCTYPE(c_int, c_double)


class Options(Handle):
    def __init__(self) -> None:
        super().__init__("options")
        library.wolfe_options_create(self.place)

    def set(self, name: str, value: object, parameter: str = "") -> None:
        """The library checks the value; an error names the estimator's parameter."""
        try:
            library.wolfe_options_set(self, name.encode(), str(value).encode())
        except ValueError as error:
            raise ValueError(f"invalid parameter {parameter or name!r}: {error}") from None

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """Lets signal handlers run during the work. One that raises stops the work."""
        raised: list[BaseException] = []
        watcher = _watch(raised)
        next(watcher)
        callback = _Progress(watcher.send)
        library.wolfe_options_set_progress(self, callback, None)
        try:
            yield
        finally:
            library.wolfe_options_set_progress(self, None, None)
            if raised:
                raise raised.pop() from None


def _watch(raised: list[BaseException]) -> Generator[int, float, None]:
    """A generator resumes inside its `try`. A function would run pending signal handlers on entry,
    before any `try`, and ctypes would print their exception and drop it."""
    try:
        yield 0
        while True:
            yield 0
    except GeneratorExit:
        raise
    except BaseException as error:
        raised.append(error)
    while True:
        yield 1


def warn_if_stopped(reason: str) -> None:
    if reason:
        warnings.warn(reason, ConvergenceWarning, stacklevel=3)
