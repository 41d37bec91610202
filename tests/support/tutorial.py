"""Follows docs/tutorial.md as it is printed."""

import re
import time
from typing import NamedTuple

from harness import run, wait_until
from installation import SOURCE, brightness, find_window, running

NEXT_BUTTON, OPEN_BUTTON = (110, 25), (720, 25)
PAPER_GREEN = 0xF6

# The lower 500 rows of the window, which leave out its buttons.
BOOK_BYTES = 500 * 900 * 4


class Block(NamedTuple):
    """A piece of code, and the words that lead to it."""

    lead: str
    language: str
    code: str

    def apply(self, project):
        order = re.search(r"(Replace|Add to the end of) `([^`]+)`( with)?:$", self.lead)
        mode = "w" if order[1] == "Replace" else "a"
        with open(project / order[2], mode, encoding="utf-8") as file:
            file.write(self.code)


def read_blocks():
    text = (SOURCE / "docs" / "tutorial.md").read_text(encoding="utf-8")
    found = re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)^```", text, re.M | re.S)
    return [Block(*parts) for parts in found]


def shoot_book(window):
    return run("xwd", "-silent", "-id", window)[-BOOK_BYTES:]


def click(window, point):
    run("xdotool", "mousemove", "--window", window, *point, "click", 1)


def choose(path, title):
    """The chooser misses keys while it opens, and completes what is typed at the end of a name."""
    if chooser := find_window("Open a Text"):
        run("xdotool", "mousemove", "--window", chooser, 300, 200, "windowfocus", chooser,
            "key", "slash", "ctrl+a", "at", "Home", "type", path)
        run("xdotool", "key", "Delete")
        time.sleep(0.3)
        run("xdotool", "key", "Return")
        time.sleep(0.5)
    return find_window(title)


def check_reader(folder, *command, **options):
    """The finished app has its paper, turns by its button, and opens a file or says why not."""
    (folder / "novel.txt").write_bytes("\ufeffCafé & <b>\r\n".encode() * 999)
    (folder / "latin.txt").write_bytes("Café".encode("latin-1"))
    with running(*command, **options):
        window = wait_until(lambda: find_window("Reader"))
        wait_until(lambda: brightness(window, 20, 300) == PAPER_GREEN)
        first = shoot_book(window)
        click(window, NEXT_BUTTON)
        wait_until(lambda: shoot_book(window) != first)

        for name, title in [("novel.txt", "novel.txt"), ("latin.txt", "Cannot open the file")]:
            click(window, OPEN_BUTTON)
            wait_until(lambda: choose(folder / name, title))
