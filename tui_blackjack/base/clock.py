"""The one clock."""

import time
from datetime import date

now = time.time  # noqa: TID251


def today() -> date:
    return date.fromtimestamp(now())
