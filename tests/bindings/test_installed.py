"""Installs the library outside the checkout, and uses it from there as an application would."""

import re
import sys

from harness import main
from installation import EXAMPLES, InstalledCase


class Installed(InstalledCase):
    def test_c_example(self):
        self.compile(EXAMPLES / "book.c", "-o", "book")
        self.assert_book_turns(self.root / "book")

    def test_python_example(self):
        self.assert_book_turns(sys.executable, EXAMPLES / "book.py")

    def test_python_sees_properties_methods_and_enums(self):
        printed = self.python(
            "GtkFx.init(); GtkFx.init()\n"
            "book = GtkFx.PageFlip(turn_style=GtkFx.TurnStyle.FOLD, easing=GtkFx.Easing.LINEAR)\n"
            "for text in 'abc': book.append(Gtk.Label(label=text))\n"
            "book.go_to(2); book.previous()\n"
            "print(book.props.n_pages, book.get_nth_page(book.props.page).get_label(),\n"
            "      book.get_nth_page(3), book.get_turn_style() == GtkFx.TurnStyle.FOLD)"
        )
        self.assertEqual(printed, "3 b None True\n")

    def test_python_makes_pages_from_a_model(self):
        printed = self.python(
            "import gc\n"
            "GtkFx.init()\n"
            "items = Gtk.StringList.new([str(i) for i in range(1000)])\n"
            "book = GtkFx.PageFlip(page=500, model=items, page_layout=GtkFx.PageLayout.SPREAD)\n"
            "alive = set()\n"
            "def create(book, item):\n"
            "    label = Gtk.Label(label=item.get_string())\n"
            "    alive.add(item.get_string()); label.weak_ref(alive.remove, item.get_string())\n"
            "    return label\n"
            "book.connect('create-page', create)\n"
            "book.measure(Gtk.Orientation.HORIZONTAL, -1)\n"
            "for _ in range(50): book.next()\n"
            "gc.collect()\n"
            "print(book.get_nth_page(book.props.last_visible_page).get_label(), len(alive))"
        )
        self.assertEqual(printed, "601 7\n")

    def test_python_has_every_method_of_a_scrolled_window(self):
        printed = self.python(
            "GtkFx.init()\n"
            "area = GtkFx.ScrollArea(overscroll_style=GtkFx.OverscrollStyle.NONE)\n"
            "area.set_policy(Gtk.PolicyType.NEVER, Gtk.PolicyType.ALWAYS); area.fling(0, 600)\n"
            "print(sorted(set(dir(Gtk.ScrolledWindow)) - set(dir(area))),\n"
            "      area.get_policy()[0] == Gtk.PolicyType.NEVER, area.props.scrolling)"
        )
        self.assertEqual(printed, "[] True False\n")

    def test_python_draws_a_trail(self):
        printed = self.python(
            "GtkFx.init()\n"
            "red = Gdk.RGBA(); red.parse('red')\n"
            "overlay = GtkFx.TrailOverlay(child=Gtk.Label(), hold=True, head_color=red,\n"
            "                             trigger=GtkFx.TrailTrigger.NONE)\n"
            "overlay.add_point(7, 10, 20.5)\n"
            "print(overlay.props.active, overlay.get_head_color().to_string())\n"
            "overlay.end(7); overlay.set_head_color(None)\n"
            "print(overlay.props.active, overlay.props.head_color)"
        )
        self.assertEqual(printed, "True rgb(255,0,0)\nFalse None\n")

    def test_python_drives_a_deformer_and_fills_a_grid(self):
        printed = self.python(
            "GtkFx.init()\n"
            "lens = GtkFx.RepelDeformer(integrator=GtkFx.Integrator.VERLET)\n"
            "lens.set_size(800, 600); lens.hover(400, 300)\n"
            "while lens.advance(1 / 60): x, y = lens.map(450, 300)\n"
            "class Photo(GObject.Object):\n"
            "    path = GObject.Property(type=str, default='gone.jpg')\n"
            "photos = Gio.ListStore(); photos.append(Photo()); photos.append(Photo())\n"
            "grid = GtkFx.DeformGrid(model=photos, source_property='path', deformer=lens)\n"
            "grid.connect('create-tile', lambda _, i: Gtk.Label() if i is photos[0] else None)\n"
            "failed = []\n"
            "grid.connect('load-failed', lambda _, at, error: failed.append((at, error.message)))\n"
            "Gtk.Window(child=grid).present()\n"
            "while not failed: GLib.MainContext.default().iteration(True)\n"
            "print(x > 480, round(y), failed[0][0], failed[0][1].split(': ')[-1])"
        )
        self.assertEqual(printed, "True 300 1 The file does not exist\n")

    def test_python_sets_up_every_deformer_and_a_morph(self):
        printed = self.python(
            "GtkFx.init()\n"
            "slant = GtkFx.LatticeDeformer(columns=1, rows=1, playing=True)\n"
            "slant.add_keyframe(0, [0, 0, 1, 0, 0, 1, 1, 1])\n"
            "slant.add_keyframe(1, (0, 0, 1.2, 0, 0, 1, 1.2, 1))\n"
            "arm = GtkFx.ArmatureDeformer(playing=True)\n"
            "lower = arm.add_bone(arm.add_bone(-1, 0, 0.5, 0.5, 0.5), 0.5, 0.5, 1, 0.5)\n"
            "arm.add_keyframe(lower, 0, 0); arm.add_keyframe(lower, 1, 90)\n"
            "beam = GtkFx.ElasticDeformer(youngs_modulus=3000, poisson_ratio=0)\n"
            "beam.pin(0, 0, 0, 1); beam.add_load(1, 0.5, 0, 100)\n"
            "jelly = GtkFx.JellyDeformer(layers=3, interpolation=GtkFx.Interpolation.BEZIER)\n"
            "flock = GtkFx.FlockDeformer(seed=7, speed=500)\n"
            "for deformer in slant, arm, beam, jelly, flock:\n"
            "    deformer.set_size(400, 40)\n"
            "    if deformer in (jelly, flock): deformer.drag(400, 20, 420, 20)\n"
            "    while deformer.advance(1 / 60): pass\n"
            "    print(*(round(value / 10) for value in deformer.map(400, 20)), end=', ')\n"
            "holder = GtkFx.DeformBin(child=Gtk.Label(), deformer=slant, interactive=False)\n"
            "morph = GtkFx.Morph(source=Gtk.WidgetPaintable.new(holder), duration=300)\n"
            "morph.add_line_pair(0, 0, 1, 0, 0, 0.5, 1, 0.5); morph.play()\n"
            "print(slant.props.playing, slant.props.time, morph.props.progress)"
        )
        self.assertEqual(printed, "48 2, 20 22, 38 14, 42 2, 42 2, False 1.0 1.0\n")

    def test_only_the_public_api_is_exported(self):
        table = self.call("nm", "-D", "--defined-only", self.find("libgtkfx-1.so.0")).splitlines()
        functions = {line.split()[2] for line in table if line.split()[1] == "T"}
        gir = self.find("GtkFx-1.gir").read_text()

        self.assertIn("gtk_page_flip_next", functions)
        self.assertEqual({name for name in functions if f'"{name}"' not in gir}, set())
        self.assertEqual(re.findall(r'<([\w-]+)[^>]*introspectable="0"', gir), ["function-macro"])


if __name__ == "__main__":
    main(Installed)
