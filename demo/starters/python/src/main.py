import sys
from pathlib import Path
from typing import cast

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("GtkFx", "1")
from gi.repository import Gio, GObject, Gtk, GtkFx  # noqa: E402


@Gtk.Template(filename=str(Path(__file__).with_name("window.ui")))
class StarterWindow(Gtk.ApplicationWindow):
    __gtype_name__ = "StarterWindow"

    book = cast(GtkFx.PageFlip, Gtk.Template.Child())

    @Gtk.Template.Callback()
    def page_changed(self, book: GtkFx.PageFlip, pspec: GObject.ParamSpec) -> None:
        self.set_title(f"Page {book.get_page() + 1}")

    @Gtk.Template.Callback()
    def go_back(self, button: Gtk.Button) -> None:
        self.book.previous()


# Lets the .ui file name the library's widgets.
GtkFx.init()

app = Gtk.Application(application_id="org.example.Starter", flags=Gio.ApplicationFlags.NON_UNIQUE)
app.connect("activate", lambda _: StarterWindow(application=app).present())
sys.exit(app.run(sys.argv))
