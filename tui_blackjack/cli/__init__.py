"""The `tui-blackjack` command. Each part of the program is imported only when it is used."""

import errno
import gc
import os
import sys
from collections.abc import Sequence

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.streams import prepare_streams

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # The odds are small matrices, on which extra threads only burn idle time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many objects and little garbage, so by default they collect far too often.
    gc.set_threshold(50_000)
    prepare_streams()
    status = 0
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except OSError as error:
        # Python would fail again when it flushes the output at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not _is_closed_pipe(error):
            print(f"tui-blackjack: {error}", file=sys.stderr)
            return 1
    return status


def _run(arguments: Sequence[str]) -> int:
    from tui_blackjack.cli import parser

    try:
        command, chosen = parser.parse(arguments)
        command.run(chosen)
    except UserError as error:
        print(f"tui-blackjack: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    except SystemExit as stop:
        # --help exits with 0, and Rich with 1 when its reader has gone.
        if stop.code and not _is_closed_pipe(stop.__context__):
            raise
    return 0


def _is_closed_pipe(error: BaseException | None) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)
