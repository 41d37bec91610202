#!/usr/bin/python3
"""A photo album: album.py FOLDER. A click opens the photos as a book, and Escape goes back."""

import sys
from pathlib import Path
from typing import cast

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("GtkFx", "1")
from gi.repository import Gio, GLib, GObject, Gtk, GtkFx  # noqa: E402

ENDINGS = {".gif", ".jpeg", ".jpg", ".png", ".webp"}


class Photo(GObject.Object):
    path = GObject.Property(type=str)
    name = GObject.Property(type=str)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.file = Gio.File.new_for_path(str(path))
        self.set_property("path", self.file.get_uri())
        self.set_property("name", GLib.filename_display_name(path.stem))


@Gtk.Template(filename=str(Path(__file__).with_name("album.ui")))
class AlbumWindow(Gtk.ApplicationWindow):
    __gtype_name__ = "AlbumWindow"

    views = cast(Gtk.Stack, Gtk.Template.Child())
    wall = cast(GtkFx.ScrollArea, Gtk.Template.Child())
    grid = cast(GtkFx.DeformGrid, Gtk.Template.Child())
    viewer = cast(GtkFx.TrailOverlay, Gtk.Template.Child())
    book = cast(GtkFx.PageFlip, Gtk.Template.Child())

    def __init__(self, app: Gtk.Application, paths: list[Path]) -> None:
        super().__init__(application=app)
        photos = Gio.ListStore()
        photos.splice(0, 0, [Photo(path) for path in paths])

        self.grid.set_source_property("path")
        self.grid.set_title_property("name")
        self.grid.set_model(photos)
        self.book.set_model(photos)
        self.update_title()

        back = Gio.SimpleAction(name="back")
        back.connect("activate", self.go_back)
        self.add_action(back)
        app.set_accels_for_action("win.back", ["Escape"])

    def go_back(self, *_: object) -> None:
        self.views.set_visible_child(self.wall)
        if self.book.props.n_pages > 0:
            self.grid.scroll_to(self.book.props.page)

    @Gtk.Template.Callback()
    def open_photo(self, grid: GtkFx.DeformGrid, position: int) -> None:
        self.book.set_page(position)
        self.views.set_visible_child(self.viewer)
        self.book.grab_focus()

    @Gtk.Template.Callback()
    def create_page(self, book: GtkFx.PageFlip, photo: Photo) -> Gtk.Widget:
        return Gtk.Picture(file=photo.file)

    @Gtk.Template.Callback()
    def report_failure(self, grid: GtkFx.DeformGrid, position: int, error: GLib.Error) -> None:
        print(error.message, file=sys.stderr)

    @Gtk.Template.Callback()
    def update_title(self, *_: object) -> None:
        page, count = self.book.props.page + 1, self.book.props.n_pages
        reading = self.views.get_visible_child() is self.viewer
        self.set_title(f"Photo {page} of {count}" if reading else f"{count} Photos")


def main() -> int:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else ".")
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in ENDINGS)
    except OSError as error:
        sys.exit(f"Cannot list {folder}: {error.strerror}")

    GtkFx.init()
    app = Gtk.Application()
    app.connect("activate", lambda _: AlbumWindow(app, paths).present())
    return app.run([])


if __name__ == "__main__":
    sys.exit(main())
