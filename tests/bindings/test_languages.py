"""The examples in JavaScript, Vala and Blueprint, against the installed library."""

import sys

from harness import main
from installation import EXAMPLES, InstalledCase


class Languages(InstalledCase):
    def test_javascript(self):
        self.assert_book_turns("gjs", "-m", EXAMPLES / "book.js")

    def test_vala(self):
        self.call("valac", "--quiet", "--vapidir", self.find("gtkfx-1.vapi").parent,
                  "--pkg", "gtkfx-1", "-X", "-w", "-o", "book", EXAMPLES / "book.vala")
        self.assert_book_turns(self.root / "book")

    def test_blueprint(self):
        # Older compilers read the GIR, from the data folders, and newer ones the typelib.
        self.env["XDG_DATA_DIRS"] = f"{self.find('gir-1.0').parent}:/usr/share"
        self.call("blueprint-compiler", "compile", "--output", "book.ui", EXAMPLES / "book.blp")
        self.assertIn('class="GtkPageFlip"', (self.root / "book.ui").read_text())
        self.assert_book_turns(sys.executable, EXAMPLES / "book.py", "book.ui")


if __name__ == "__main__":
    main(Languages)
