#!/usr/bin/python3
"""A photo album: album.py FOLDER. Photos can be starred from a menu, and dragged out.

A double click opens them as a book, and Escape goes back.
"""

import sys
from pathlib import Path
from typing import cast

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0", "GtkFx": "1"})
from gi.repository import Gdk, Gio, GLib, GObject, Gtk, GtkFx  # noqa: E402

ENDINGS = {".gif", ".jpeg", ".jpg", ".png", ".webp"}


class Shot(GObject.Object):
    file = GObject.Property(type=Gio.File)
    name = GObject.Property(type=str)
    starred = GObject.Property(type=bool, default=False)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.set_property("file", Gio.File.new_for_path(str(path)))
        self.set_property("name", GLib.filename_display_name(path.stem))


@Gtk.Template(filename=str(Path(__file__).with_name("album.ui")))
class AlbumWindow(Gtk.ApplicationWindow):
    __gtype_name__ = "AlbumWindow"

    views = cast(Gtk.Stack, Gtk.Template.Child())
    wall = cast(GtkFx.ScrollArea, Gtk.Template.Child())
    grid = cast(GtkFx.DeformGrid, Gtk.Template.Child())
    viewer = cast(GtkFx.TrailOverlay, Gtk.Template.Child())
    book = cast(GtkFx.PageFlip, Gtk.Template.Child())
    menu = cast(Gtk.PopoverMenu, Gtk.Template.Child())

    def __init__(self, app: Gtk.Application, paths: list[Path]) -> None:
        self.shots = [Shot(path) for path in paths]
        super().__init__(application=app)
        store = Gio.ListStore()
        store.splice(0, 0, self.shots)
        self.selection = Gtk.MultiSelection(model=store)
        self.grid.set_model(self.selection)
        files = Gio.ListStore()
        files.splice(0, 0, [shot.file for shot in self.shots])
        self.book.set_model(files)
        self.menu.set_parent(self.grid)
        self.update_title()

        for name, handler, keys in [("back", self.go_back, ["Escape"]), ("star", self.star, []),
                                    ("menu", self.show_menu_by_key, ["Menu", "<Shift>F10"])]:
            action = Gio.SimpleAction(name=name)
            action.connect("activate", handler)
            self.add_action(action)
            app.set_accels_for_action(f"win.{name}", keys)

    def get_selected(self) -> list[Shot]:
        return [shot for i, shot in enumerate(self.shots) if self.selection.is_selected(i)]

    def go_back(self, *_: object) -> None:
        self.views.set_visible_child(self.wall)
        if self.book.props.n_pages > 0:
            self.grid.scroll_to(self.book.props.page)

    def star(self, *_: object) -> None:
        for shot in self.get_selected():
            shot.starred = not shot.starred
        self.update_title()

    def show_menu(self, position: int, place: Gdk.Rectangle) -> None:
        if not self.selection.is_selected(position):
            self.selection.select_item(position, True)
        self.menu.set_pointing_to(place)
        self.menu.popup()

    def show_menu_by_key(self, *_: object) -> None:
        in_view, bounds = self.grid.get_item_bounds(self.grid.props.focused)
        if in_view:
            self.show_menu(self.grid.props.focused, bounds)

    @Gtk.Template.Callback()
    def show_menu_by_click(self, click: Gtk.GestureClick, count: int, x: float, y: float) -> None:
        position, place = self.grid.item_at(x, y), Gdk.Rectangle()
        place.x, place.y = int(x), int(y)
        if position < len(self.shots):
            self.show_menu(position, place)

    @Gtk.Template.Callback()
    def prepare_drag(self, drag: Gtk.DragSource, x: float, y: float) -> Gdk.ContentProvider | None:
        """A drag from a photo that is not selected is left to the rubber band."""
        position = self.grid.item_at(x, y)
        if not self.selection.is_selected(position):
            return None

        bounds = self.grid.get_item_bounds(position)[1]
        drag.set_icon(self.grid.get_item_paintable(position), int(x) - bounds.x, int(y) - bounds.y)
        files = Gdk.FileList.new_from_list([shot.file for shot in self.get_selected()])
        return Gdk.ContentProvider.new_for_value(files)

    @Gtk.Template.Callback()
    def create_badge(self, grid: GtkFx.DeformGrid, shot: Shot) -> Gtk.Widget:
        badge = Gtk.Label(label="★", halign=Gtk.Align.END, valign=Gtk.Align.START, margin_top=8,
                          margin_end=8, width_request=26, height_request=26, css_classes=["osd"])
        shot.bind_property("starred", badge, "visible", GObject.BindingFlags.SYNC_CREATE)
        return badge

    @Gtk.Template.Callback()
    def open_photo(self, grid: GtkFx.DeformGrid, position: int) -> None:
        self.book.set_page(position)
        self.views.set_visible_child(self.viewer)
        self.book.grab_focus()

    @Gtk.Template.Callback()
    def report_failure(self, grid: GtkFx.DeformGrid, position: int, error: GLib.Error) -> None:
        print(error.message, file=sys.stderr)

    @Gtk.Template.Callback()
    def update_title(self, *_: object) -> None:
        page, count = self.book.props.page + 1, self.book.props.n_pages
        reading = self.views.get_visible_child() is self.viewer
        stars = sum(shot.starred for shot in self.shots)
        summary = f"{count} Photos, {stars} Starred" if stars else f"{count} Photos"
        self.set_title(f"Photo {page} of {count}" if reading else summary)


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
