"""The standard streams: whether they are terminals, and how their text is encoded."""

import codecs
import io
import locale
import os
import sys
from typing import TextIO


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():
        # NUL passes isatty(), but only a console has a mode.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return stream.isatty()


def prepare_streams() -> None:
    """A closed input is an empty one, and what is written to a closed output is dropped."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            piped = "utf-8-sig" if mode == "r" else "utf-8"
            encoding = _terminal_encoding() if is_terminal(stream) else piped
            stream.reconfigure(encoding=encoding, errors="replace", newline=None)


def _terminal_encoding() -> str | None:
    """In UTF-8 mode a stream ignores the locale. One that says ASCII was only never set up."""
    named = codecs.lookup(locale.getencoding()).name
    is_settled = sys.platform == "win32" or "PYTHONIOENCODING" in os.environ
    return None if is_settled or named == "ascii" else named
