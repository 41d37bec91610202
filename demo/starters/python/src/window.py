from pathlib import Path
from typing import cast

from gi.repository import GObject, Gtk, GtkFx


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
