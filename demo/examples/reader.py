#!/usr/bin/python3
"""A reader for EPUB, text and .cbz files: reader.py FILE."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Adw": "1", "Gtk": "4.0", "GtkFx": "1"})
from gi.repository import Adw, Gio, GLib, Gtk, GtkFx, Pango  # noqa: E402

from reader_formats import PICTURE, Book, Unreadable, read_book  # noqa: E402

CENTRED = {"justification": Gtk.Justification.CENTER, "indent": 0}
TAGS: dict[str, dict[str, object]] = {
    "body": {"justification": Gtk.Justification.FILL, "indent": 24},
    "quote": {"left_margin": 24, "right_margin": 24, "indent": 0, "pixels_above_lines": 6,
              "pixels_below_lines": 6, "accumulative_margin": True},
    "item": {"left_margin": 16, "indent": -14, "justification": Gtk.Justification.LEFT,
             "accumulative_margin": True},
    "pre": {"family": "monospace", "scale": 0.85, "justification": Gtk.Justification.LEFT,
            "indent": 0},
    "code": {"family": "monospace", "scale": 0.9},
    "em": {"style": Pango.Style.ITALIC},
    "strong": {"weight": 700},
    "sup": {"scale": 0.7, "rise": 5 * Pango.SCALE},
    "sub": {"scale": 0.7, "rise": -2 * Pango.SCALE},
    "picture": {**CENTRED, "pixels_above_lines": 8, "pixels_below_lines": 8},
    "caption": {**CENTRED, "scale": 0.85, "pixels_below_lines": 12},
    "heading": {**CENTRED, "weight": 700, "pixels_above_lines": 20, "pixels_below_lines": 10},
    "title": {**CENTRED, "scale": 1.5, "pixels_above_lines": 48, "pixels_below_lines": 28},
}
STYLE = """
pageflip.text {{ font-family: serif; font-size: {}pt; }}
pageflip.text > page {{ background-color: mix(@view_bg_color, #d9b26a, 0.08); }}
"""


def make_flow(book: Book, photos: list[GtkFx.Photo]) -> GtkFx.TextFlow:
    buffer = Gtk.TextBuffer(enable_undo=False)
    for text, photo in zip("".join(book.parts).split(PICTURE), [*photos, None]):
        buffer.insert(buffer.get_end_iter(), text)
        if photo:
            buffer.insert_paintable(buffer.get_end_iter(), photo)
    for name, look in TAGS.items():
        buffer.create_tag(name, **look)
    for name, start, end in [("body", 0, book.length), *book.styles]:
        buffer.apply_tag_by_name(name, *map(buffer.get_iter_at_offset, (start, end)))

    flow = GtkFx.TextFlow(buffer=buffer, running_head=book.title, page_numbers=True)
    for offset in book.breaks:
        flow.add_break(offset)
    for offset, title in book.chapters:
        flow.add_chapter(offset, title)
    for uri, start, end in book.links:
        flow.add_link(start, end, uri)
    flow.connect("activate-link", follow_link, book.anchors)
    return flow


def follow_link(flow: GtkFx.TextFlow, uri: str, anchors: dict[str, int]) -> bool:
    """Only web pages are left to the desktop."""
    if uri in anchors:
        flow.set_position(anchors[uri])
    return not uri.startswith(("http:", "https:"))


class ReaderWindow(Adw.ApplicationWindow):
    def __init__(self, app: Gtk.Application, path: Path) -> None:
        super().__init__(application=app, default_width=1000, default_height=720,
                         width_request=360, title=GLib.filename_display_name(path.name))
        self.header = Adw.HeaderBar()
        self.column = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
        self.column.append(self.header)
        self.set_content(self.column)
        try:
            self.show_book(read_book(path))
        except Unreadable as error:
            self.column.append(Adw.StatusPage(title="Cannot Open the Book", vexpand=True,
                                              description=GLib.markup_escape_text(str(error))))

    def show_book(self, book: Book) -> None:
        photos = [GtkFx.Photo(name=name, bytes=GLib.Bytes.new(data))
                  for name, data in book.pictures]
        self.pages = GtkFx.PageFlip(page_layout=GtkFx.PageLayout.AUTO, vexpand=True)
        if book.right_to_left:
            self.pages.set_reading_direction(Gtk.TextDirection.RTL)
        if book.parts:
            self.flow = make_flow(book, photos)
            self.pages.set_model(self.flow)
            self.add_chapters(book.chapters)
            self.add_font_size()
        else:
            store = Gio.ListStore()
            store.splice(0, 0, list(photos))
            self.pages.set_model(store)
            self.pages.set_properties(page_aspect_ratio=0.66, has_cover=True, max_zoom=6)

        dark = Gtk.ToggleButton(icon_name="weather-clear-night-symbolic", tooltip_text="Dark Style",
                                focus_on_click=False)
        dark.connect("toggled", lambda _: Adw.StyleManager.get_default().set_color_scheme(
            Adw.ColorScheme.FORCE_DARK if dark.get_active() else Adw.ColorScheme.DEFAULT))
        self.header.pack_end(dark)
        self.column.append(self.pages)
        self.column.append(Gtk.Scale(adjustment=self.pages.get_adjustment(), round_digits=0,
                                     inverted=book.right_to_left, focus_on_click=False))
        self.set_title(book.title)
        self.set_focus(self.pages)

    def add_chapters(self, chapters: list[tuple[int, str]]) -> None:
        action = Gio.SimpleAction.new("go", GLib.VariantType("i"))
        action.connect("activate", lambda _, offset: self.flow.set_position(offset.get_int32()))
        self.add_action(action)
        menu = Gio.Menu()
        for offset, title in chapters:
            menu.append(title[:50].replace("_", "__"), f"win.go({offset})")
        self.header.pack_start(Gtk.MenuButton(icon_name="view-list-symbolic", menu_model=menu,
                                              tooltip_text="Chapters", visible=bool(chapters),
                                              focus_on_click=False))

    def add_font_size(self) -> None:
        style, size = Gtk.CssProvider(), Gtk.SpinButton.new_with_range(8, 40, 1)
        Gtk.StyleContext.add_provider_for_display(self.get_display(), style,
                                                  Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION)
        size.connect("value-changed",
                     lambda _: style.load_from_data(STYLE.format(size.get_value()).encode()))
        size.set_value(12)
        self.header.pack_end(Gtk.MenuButton(icon_name="font-x-generic-symbolic",
                                            popover=Gtk.Popover(child=size),
                                            tooltip_text="Font Size", focus_on_click=False))


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)

    app = Adw.Application()
    app.connect("activate", lambda _: ReaderWindow(app, Path(sys.argv[1])).present())
    return app.run([])


if __name__ == "__main__":
    sys.exit(main())
