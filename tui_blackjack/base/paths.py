"""Where the user's own files are."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_FOLDERS = PlatformDirs("tui-blackjack", appauthor=False)


def typed_path(typed: str) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's raises on an unknown ~user)


def save_file() -> Path:
    chosen = os.environ.get("TUI_BLACKJACK_DB")
    return typed_path(chosen) if chosen else _FOLDERS.user_data_path / "save.db"


def tables_folder() -> Path:
    chosen = os.environ.get("TUI_BLACKJACK_TABLES")
    return typed_path(chosen) if chosen else _FOLDERS.user_config_path / "tables"


def cache_folder() -> Path:
    chosen = os.environ.get("TUI_BLACKJACK_CACHE")
    return typed_path(chosen) if chosen else _FOLDERS.user_cache_path
