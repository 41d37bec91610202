#!/usr/bin/python3
"""A book with two pages from a UI definition and one added in code. Drag a corner to turn one.

An argument names a .ui file to take the book from instead.
"""

import sys
from pathlib import Path
from typing import cast

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("GtkFx", "1")
from gi.repository import Gtk, GtkFx  # noqa: E402

UI = """
<interface>
  <object class="GtkPageFlip" id="book">
    <child>
      <object class="GtkLabel">
        <property name="label">Drag a corner to the left.</property>
      </object>
    </child>
    <child><object class="GtkCalendar"/></child>
  </object>
</interface>
"""


def activate(app: Gtk.Application) -> None:
    ui = Path(sys.argv[1]).read_text(encoding="utf-8") if len(sys.argv) > 1 else UI
    book = cast(GtkFx.PageFlip, Gtk.Builder.new_from_string(ui, -1).get_object("book"))
    book.append(Gtk.Label(label="The end."))

    window = Gtk.ApplicationWindow(
        application=app, title="Page 1", child=book, default_width=400, default_height=560
    )
    book.connect("notify::page", lambda *_: window.set_title(f"Page {book.get_page() + 1}"))
    window.present()


GtkFx.init()
application = Gtk.Application()
application.connect("activate", activate)
sys.exit(application.run([]))
