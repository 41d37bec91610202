"""Follows docs/tutorial.md as it is printed."""

import re
import time
from typing import NamedTuple

from harness import run, wait_until
from installation import SOURCE, brightness, find_window, running

NEXT_BUTTON, OPEN_BUTTON_FROM_RIGHT = (95, 23), 150
PAPER_GREEN = 0xF6


class Block(NamedTuple):
    """A piece of code, and the words that lead to it."""

    lead: str
    language: str
    code: str

    def apply(self, project):
        verb, name = re.search(r"(Replace|Add to the end of) `(.+?)`( with)?:$", self.lead).group(1, 2)
        with open(project / name, "w" if verb == "Replace" else "a", encoding="utf-8") as file:
            file.write(self.code)


def read_blocks():
    text = (SOURCE / "docs" / "tutorial.md").read_text(encoding="utf-8")
    return [Block(*found) for found in re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)^```", text, re.M | re.S)]


def check_reader(folder, *command, **options):
    """The finished app has its paper, turns by its button, and opens a file or says why not."""
    (folder / "novel.txt").write_bytes("\ufeffCafé & <b>\r\n".encode() * 999)
    (folder / "latin.txt").write_bytes("Café".encode("latin-1"))
    with running(*command, **options):
        window = wait_until(lambda: find_window("Reader"))
        wait_until(lambda: brightness(window, 20, 300) == PAPER_GREEN)
        first = run("xwd", "-silent", "-id", window)
        run("xdotool", "mousemove", "--window", window, *NEXT_BUTTON, "click", 1,
            "mousemove", 1500, 1500)
        wait_until(lambda: run("xwd", "-silent", "-id", window)[-900 * 4 * 500:] != first[-900 * 4 * 500:])

        for name, title in [("novel.txt", "novel.txt"), ("latin.txt", "Cannot open the file")]:
            run("xdotool", "mousemove", "--window", window, 900 - OPEN_BUTTON_FROM_RIGHT, 23, "click", 1)
            chooser = wait_until(lambda: find_window("Open a Text"))
            run("xdotool", "mousemove", "--window", chooser, 300, 200, "windowfocus", chooser,
                "key", "ctrl+l", "type", folder / name)
            wait_until(lambda: accept(title))


def accept(title):
    """The chooser takes Enter only once it has found the file that was typed."""
    if find_window("Open a Text"):
        run("xdotool", "key", "Return")
        time.sleep(0.3)
    return find_window(title)
