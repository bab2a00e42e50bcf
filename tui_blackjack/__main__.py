import sys

from tui_blackjack.cli import main

sys.exit(main())
