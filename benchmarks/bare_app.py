"""The least a Textual app can do: paint a line, and change it on a key. The baseline for speed."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    presses = 0

    def compose(self):
        yield Static("pressed 0 times")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"pressed {self.presses} times")


Bare().run()
