"""Reads a running book over AT-SPI, as a screen reader does."""

import contextlib
import os
import tempfile
from pathlib import Path

from harness import main, run
from screen_reader import Atspi, ScreenReader, children, descendants, eventually

ENDLESS = "3600000"

GERMAN = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "page %u of %u"
msgstr "von %2$u Blättern das %1$u."
"""


class Book(ScreenReader):
    def open_book(self, *properties, **variables):
        self.book = self.open("Novel", *properties, **variables)

    def expect_pages(self, *pages):
        """Each page is its name and that of its button, and the book must hold nothing else."""
        expected = [(f"page {n} of 200", [f"Text {n}"]) for n in pages]
        seen = []

        def matches():
            seen[:] = [(page.get_name(), [child.get_name() for child in children(page)])
                       for page in children(self.book)]
            return seen == expected

        with contextlib.suppress(TimeoutError):
            eventually(matches)
        self.assertEqual(seen, expected)

    def description(self):
        self.book.clear_cache()
        return self.book.get_description()

    def test_only_the_open_page_is_exposed(self):
        self.open_book()
        self.expect_pages(3)
        eventually(lambda: self.description() == "page 3 of 200")

    def test_a_page_can_have_its_own_label(self):
        self.open_book("page", "99")
        eventually(lambda: [page.get_name() for page in children(self.book)] == ["Plate <iv> %s"])
        self.assertEqual(self.description(), "Plate <iv> %s")

    def test_a_spread_exposes_both_pages_even_in_mid_turn(self):
        self.open_book("page-layout", "spread", "duration", ENDLESS, "progress", "0.5")
        self.expect_pages(3, 4)
        run("xdotool", "key", "Right", "Right")
        self.expect_pages(7, 8)
        self.assertEqual(self.description(), "pages 7 and 8 of 200")

    def test_the_text_of_the_open_pages_of_a_flow_is_read(self):
        def read():
            texts = [node for node in descendants(self.book) if "Text" in node.get_interfaces()]
            return [Atspi.Text.get_text(node, 0, node.get_character_count()) for node in texts]

        self.open_book("page-layout", "spread", TEST_TEXT="One\nmore\n#Two\n#Three\n#Four\n#Five")
        eventually(lambda: read() == ["One\nmore", "#Two"])
        run("xdotool", "key", "Tab")
        self.expect_focus("One\nmore")
        run("xdotool", "key", "Next")
        eventually(lambda: read() == ["#Three", "#Four"])
        self.expect_focus("#Three")

    def test_a_turn_is_heard_on_the_focused_book(self):
        self.open_book()
        self.expect_focus("Novel")
        heard = self.hear("object:property-change:accessible-description",
                          lambda event: (event.source.get_name(), event.any_data))
        run("xdotool", "key", "Next")
        eventually(lambda: ("Novel", "page 4 of 200") in heard)

    def test_focus_skips_hidden_pages_and_survives_a_turn(self):
        self.open_book("duration", ENDLESS)
        for key, name in [("Tab", "Text 3"), ("Next", "Novel"), ("Tab", "Text 4"),
                          ("Tab", "Onward")]:
            run("xdotool", "key", key)
            self.expect_focus(name)

    def test_a_turn_from_a_button_elsewhere(self):
        self.open_book()
        announced = self.hear("object:announcement", lambda event: event.any_data)
        run("xdotool", "key", "Tab", "Tab")
        self.expect_focus("Onward")
        run("xdotool", "key", "Return")
        self.expect_pages(4)
        if os.environ["TEST_ANNOUNCES"] == "true":
            eventually(lambda: announced == ["page 4 of 200"])

    def test_a_trail_adds_nothing_beside_the_child_of_its_overlay(self):
        self.open_book()
        run("xdotool", "key", "Tab", "Tab")
        self.expect_focus("Onward")
        overlay = children(self.book.get_parent())[1]
        self.assertEqual([child.get_name() for child in children(overlay)], ["Onward"])
        self.assertFalse(overlay.get_state_set().contains(Atspi.StateType.FOCUSABLE))

    def test_actions_turn_the_pages(self):
        self.open_book()
        names = [self.book.get_localized_name(i) for i in range(self.book.get_n_actions())]
        self.book.do_action(names.index("page.last"))
        self.expect_pages(200)

    def test_the_position_is_translated(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        catalog = folder / "de" / "LC_MESSAGES" / "gtkfx-1.mo"
        catalog.parent.mkdir(parents=True)
        run("msgfmt", "-o", catalog, "-", input=GERMAN.encode())
        run("localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8")

        self.open_book(TEST_LOCALE_DIR=str(folder), LOCPATH=str(folder), LC_ALL="de_DE.UTF-8",
                       LANGUAGE="de")
        eventually(lambda: self.description() == "von 200 Blättern das 3.")


if __name__ == "__main__":
    main(Book)
