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

    def test_deformer_in_javascript(self):
        (self.root / "slide.js").write_text("""
const {GObject, GtkFx} = imports.gi;
const Slide = GObject.registerClass(class extends GtkFx.Deformer {
    vfunc_map(x, y) { return [x + this.width * this.progress, y]; }
});
const slide = new Slide({progress: 0.5});
slide.set_size(100, 100);
print(slide.map(10, 20).map(Math.round).join());
""")
        self.assertEqual(self.call("gjs", "slide.js"), "60,20\n")

    def test_deformer_in_vala(self):
        (self.root / "slide.vala").write_text("""
class Slide : GtkFx.Deformer {
    public override void map (double x, double y, out double to_x, out double to_y) {
        to_x = x + width * progress;
        to_y = y;
    }
}
void main () {
    GtkFx.Deformer slide = new Slide () { progress = 0.5 };
    double x, y;
    slide.set_size (100, 100);
    slide.map (10, 20, out x, out y);
    print ("%.0f,%.0f\\n", x, y);
}
""")
        self.call("valac", "--quiet", "--vapidir", self.find("gtkfx-1.vapi").parent,
                  "--pkg", "gtkfx-1", "-X", "-w", "slide.vala")
        self.assertEqual(self.call(self.root / "slide"), "60,20\n")

    def test_blueprint(self):
        # Older compilers read the GIR, from the data folders, and newer ones the typelib.
        self.env["XDG_DATA_DIRS"] = f"{self.find('gir-1.0').parent}:/usr/share"
        self.call("blueprint-compiler", "compile", "--output", "book.ui", EXAMPLES / "book.blp")
        self.assertIn('class="GtkPageFlip"', (self.root / "book.ui").read_text())
        self.assert_book_turns(sys.executable, EXAMPLES / "book.py", "book.ui")


if __name__ == "__main__":
    main(Languages)
