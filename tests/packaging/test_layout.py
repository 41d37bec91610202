"""The rules of docs/architecture.md on what may include what."""

import os
import re
import unittest
from pathlib import Path

from harness import main

SOURCE = Path(os.environ["TEST_SOURCE_DIR"])
WIDGETS = {"deform-bin", "deform-grid", "morph", "page-flip", "scroll-area", "trail-overlay",
           "transition-bin"}


def list_includes(folder):
    paths = sorted((SOURCE / folder).rglob("*.[ch]"))
    assert paths, f"{folder} has no source"
    return [
        (path, name)
        for path in paths
        for name in re.findall(r'^#include [<"](.+)[>"]', path.read_text(), re.MULTILINE)
    ]


def find_foreign(folder):
    """What a folder of widgets/ includes from those of the widgets that it is not."""
    owners = {
        header.name: widget
        for widget in WIDGETS - {folder}
        for header in (SOURCE / "widgets" / widget).glob("*.h")
    }
    return [
        f"{path.name}: {name}"
        for path, name in list_includes(f"widgets/{folder}")
        if Path(name).name in owners
    ]


class Layout(unittest.TestCase):
    def test_no_widget_includes_another(self):
        for widget in WIDGETS:
            self.assertEqual(find_foreign(widget), [])

    def test_arbiter_and_stage_know_no_widget(self):
        for folder in ("input", "render", "pictures", "text", "zoom"):
            self.assertEqual(find_foreign(folder), [])

    def test_core_knows_no_gtk(self):
        names = {name for _, name in list_includes("lib")}
        self.assertEqual({name for name in names if re.search("gtk|gdk|gsk|epoxy", name)}, set())


main(Layout)
