"""From Python: a real app, .ui files, lifetimes and the stub."""

import sys

from harness import main, run, wait_until
from installation import EXAMPLES, InstalledCase, brightness, find_window, running

CLASSES = """
GtkFx.init()
classes = [getattr(GtkFx, name) for name in dir(GtkFx) if name[0].isupper() and name != "Deformer"]
classes = [c for c in classes if isinstance(c, type) and issubclass(c, GObject.Object)]
assert len(classes) == 16, classes
"""


def list_windows():
    return run("xdotool", "search", "--onlyvisible", "--name", "")


class Python(InstalledCase):
    def test_album_shows_photos_and_turns_them(self):
        self.python(
            "import os; os.mkdir('photos')\n"
            "for name, green in [('a', 0), ('b & <c>', 255), ('d', 128)]:\n"
            "    pixels = GLib.Bytes.new(bytes([0, green, 0]) * 41 * 30)\n"
            "    picture = Gdk.MemoryTexture.new(41, 30, Gdk.MemoryFormat.R8G8B8, pixels, 123)\n"
            "    picture.save_to_png(f'photos/{name}.png')"
        )
        with running(sys.executable, EXAMPLES / "album.py", self.root / "photos", env=self.env):
            window = wait_until(lambda: find_window("3 Photos"))
            wait_until(lambda: brightness(window, 410, 60) == 128)

            without_menu = list_windows()
            run("xdotool", "mousemove", "--window", window, 410, 60, "click", 3)
            wait_until(lambda: list_windows() != without_menu)
            run("xdotool", "key", "s")
            wait_until(lambda: find_window("3 Photos, 1 Starred"))
            wait_until(lambda: list_windows() == without_menu)

            run("xdotool", "mousemove", "--window", window, 250, 60, "click", "--repeat", 2, 1)
            wait_until(lambda: find_window("Photo 2 of 3"))
            run("xdotool", "key", "Right")
            wait_until(lambda: find_window("Photo 3 of 3"))
            wait_until(lambda: brightness(window, 410, 400) == 128)
            run("xdotool", "key", "Escape")
            wait_until(lambda: find_window("3 Photos, 1 Starred"))

    def test_genie_is_short_and_pours_its_page_away(self):
        self.assertLess(len((EXAMPLES / "genie.py").read_text(encoding="utf-8").splitlines()), 30)
        printed = self.python(f"""
source = open({str(EXAMPLES / "genie.py")!r}, encoding="utf-8").read()
exec(source.partition("while window")[0])
def frames(count):
    seen = []
    window.add_tick_callback(lambda *_: seen.append(1) or len(seen) < count)
    while len(seen) < count:
        GLib.MainContext.default().iteration(True)
frames(3)
page.emit("clicked")
bin.set_progress(0.5)
frames(2)
genie = bin.get_deformer()
print(round(genie.map(0, 0)[1] / genie.get_height(), 2),
      round(genie.map(0, genie.get_height())[0] / genie.get_width(), 3))
""")
        self.assertEqual(printed, "0.09 0.475\n")

    def test_exception_in_a_deformer_is_printed_once_and_the_child_lies_flat(self):
        printed = self.python("""
import sys
calls, warnings = [], []
sys.excepthook = sys.unraisablehook = lambda *_: calls.append(1)
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_CRITICAL)
GLib.log_set_handler("GtkFx", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: warnings.append(1))
class Broken(GtkFx.Deformer):
    def do_map(self, x, y):
        raise ValueError
broken, frames = Broken(), []
window = Gtk.Window(child=GtkFx.DeformBin(child=Gtk.Label(label="a"), deformer=broken))
window.add_tick_callback(lambda *_: frames.append(broken.changed()) or True)
window.present()
while len(frames) < 5:
    GLib.MainContext.default().iteration(True)
print(len(calls), len(warnings), tuple(broken.map(3, 4)))
""")
        self.assertEqual(printed, "1 1 (3.0, 4.0)\n")

    def test_every_property_can_be_set_in_a_ui_file_and_by_keyword(self):
        printed = self.python(CLASSES + """
Gdk.MemoryTexture.new(1, 1, Gdk.MemoryFormat.R8G8B8, GLib.Bytes.new(b"abc"), 3).save_to_png("a.png")
texts = {
    "GtkWidget": "<object class='GtkLabel'/>", "GtkAdjustment": "<object class='GtkAdjustment'/>",
    "GListModel": "<object class='GtkStringList'/>", "GdkPaintable": "a.png", "GdkRGBA": "red",
    "GtkFxDeformer": "<object class='GtkFxFlockDeformer'/>", "gchararray": "name",
    "GFile": "a.png", "GBytes": "abc", "GtkTextBuffer": "<object class='GtkTextBuffer'/>",
    "GMenuModel": "<object class='GMenu'/>",
}
count = 0
for cls in classes:
    for spec in cls.list_properties():
        if spec.owner_type in (Gtk.Widget.__gtype__, Gtk.Accessible.__gtype__):
            continue
        if not spec.flags & GObject.ParamFlags.WRITABLE or spec.name in ("page", "progress"):
            continue
        if spec.name == "position":
            assert cls(position=2, buffer=Gtk.TextBuffer(text="abc")).props.position == 2
            continue
        if spec.name == "zoom":
            assert cls(zoom=2, max_zoom=4).props.zoom == 2
            assert Gtk.Builder.new_from_string(
                f"<interface><object class='{cls.__gtype__.name}' id='it'>"
                "<property name='zoom'>2</property><property name='max-zoom'>4</property>"
                "</object></interface>", -1).get_object("it").props.zoom == 2
            continue
        default = cls().get_property(spec.name)
        text = texts.get(spec.value_type.name) or (
            str(not default) if isinstance(default, bool) else
            str(int(default != 1)) if spec.value_type.fundamental == GObject.TYPE_ENUM else
            str(spec.maximum if default != spec.maximum else spec.minimum))
        if text.endswith("e+308"):
            text = "50"
        builder = Gtk.Builder.new_from_string(
            f"<interface><object class='{cls.__gtype__.name}' id='it'>"
            f"<property name='{spec.name}'>{text}</property></object></interface>", -1)
        value = builder.get_object("it").get_property(spec.name)
        assert value != default and value is not None, (cls, spec.name)
        if not isinstance(value, GObject.Object):
            made = cls(**{spec.name.replace("-", "_"): value}).get_property(spec.name)
            assert made == value or made.equal(value), (cls, spec.name)
        count += 1
builder = Gtk.Builder.new_from_string('''<interface>
  <object class="GtkPageFlip" id="book"><property name="page">1</property>
    <child><object class="GtkLabel"/></child><child><object class="GtkLabel"/></child></object>
  <object class="GtkFxMorph" id="morph"><property name="progress">0.5</property></object>
</interface>''', -1)
print(count > 85, builder.get_object("book").props.page, builder.get_object("morph").props.progress)
""")
        self.assertEqual(printed, "True 1 0.5\n")

    def test_scroll_area_can_be_the_parent_of_a_template(self):
        printed = self.python("""
@Gtk.Template(string='''<interface><template class="Shelf" parent="GtkFxScrollArea">
  <property name="friction">2</property>
  <child><object class="GtkBox" id="books"><property name="height-request">2000</property></object>
  </child></template></interface>''')
class Shelf(GtkFx.ScrollArea):
    __gtype_name__ = "Shelf"
    books = Gtk.Template.Child()
shelf = Shelf()
Gtk.Window(child=shelf, default_width=200, default_height=200).present()
shelf.scroll_to(0, 700)
while shelf.books.compute_bounds(shelf)[1].get_y() == 0:
    GLib.MainContext.default().iteration(True)
print(shelf.props.friction, shelf.books.compute_bounds(shelf)[1].get_y())
""")
        self.assertEqual(printed, "2.0 -700.0\n")

    def test_objects_are_freed_when_they_are_dropped(self):
        printed = self.python(CLASSES + """
import gc
alive = set()
def watch(thing):
    alive.add(name := f"{type(thing).__name__} {len(alive)} {id(thing)}")
    thing.weak_ref(alive.remove, name)
    return thing

def use(cls):
    if cls is GtkFx.Photo:
        widget, deformer = Gtk.Picture(paintable=watch(cls(file=Gio.File.new_for_path("a")))), None
    elif cls in (GtkFx.TextFlow, GtkFx.TextPage):
        flow = watch(GtkFx.TextFlow(buffer=watch(Gtk.TextBuffer(text="word " * 9000))))
        widget, deformer = watch(GtkFx.PageFlip(model=flow)), None
        widget.connect("create-page", lambda _, page: watch(watch(page).create_widget()))
    elif not issubclass(cls, Gtk.Widget):
        deformer = watch(cls())
        widget = watch(GtkFx.DeformBin(child=watch(Gtk.Calendar()), deformer=deformer))
    else:
        widget, deformer = watch(cls()), None
        if hasattr(widget, "set_model"):
            widget.connect("create-page" if cls is GtkFx.PageFlip else "create-tile",
                           lambda *_: watch(Gtk.Label()))
            widget.set_model(watch(Gtk.StringList.new(list("abcdef"))))
    window, frames = Gtk.Window(child=widget), []
    window.add_tick_callback(lambda *_: frames.append(1) or len(frames) < 4)
    window.present()
    while len(frames) < 4:
        if deformer:
            deformer.drag(10, 10, 60, 60)
        GLib.MainContext.default().iteration(True)
    window.destroy()

for cls in classes:
    use(cls)
for _ in range(200):
    gc.collect()
    GLib.MainContext.default().iteration(False)
    if not alive:
        break
print(sorted(alive))
""")
        self.assertEqual(printed, "[]\n")

    def test_stub_has_exactly_the_methods_that_python_sees(self):
        printed = self.python(CLASSES + f"""
import ast
tree = ast.parse(open({str(self.find("GtkFx.pyi"))!r}, encoding="utf-8").read())
stubs = {{node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}}
for cls in classes + [GtkFx.Deformer]:
    written = {{f.name: f for f in stubs[cls.__name__].body if isinstance(f, ast.FunctionDef)}}
    seen = {{m.get_name() for m in cls.__info__.get_methods()}}
    seen |= {{"do_" + m.get_name() for m in cls.__info__.get_vfuncs()}}
    assert written.keys() - {{"__init__"}} == seen
for name, method in [("Deformer", "map"), ("LatticeDeformer", "add_keyframe")]:
    f = next(f for f in stubs[name].body if getattr(f, "name", "") == method)
    print(ast.unparse(f).splitlines()[0])
""")
        self.assertEqual(printed.splitlines(), [
            "def map(self, x: float, y: float) -> tuple[float, float]:",
            "def add_keyframe(self, time: float, points: Sequence[float]) -> None:",
        ])
        self.assertEqual(self.find("GtkFx.pyi").parts[-3:-1], ("gi-stubs", "repository"))


if __name__ == "__main__":
    main(Python)
