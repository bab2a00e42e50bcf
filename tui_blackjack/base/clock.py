"""The one clock."""

import time
from datetime import date

now = time.time  # noqa: TID251


def today() -> date:
    return date.fromtimestamp(now())


def utc_text(seconds_ago: float = 0) -> str:
    """As a save holds times, which sort as text."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(now() - seconds_ago))
