"""Giving a search's memory back to the system, which glibc does not do by itself."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_KEPT_BYTES = 4 << 20


@contextmanager
def memory_returned() -> Iterator[None]:
    """Left alone, glibc raises both thresholds after a large array, and keeps tens of megabytes."""
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    if libc is None or not hasattr(libc, "malloc_trim"):
        yield
        return
    libc.mallopt(_M_TRIM_THRESHOLD, _KEPT_BYTES)
    libc.mallopt(_M_MMAP_THRESHOLD, _KEPT_BYTES)
    try:
        yield
    finally:
        libc.malloc_trim(0)
