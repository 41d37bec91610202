import sys

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("GtkFx", "1")
from gi.repository import Gio, Gtk, GtkFx  # noqa: E402

from window import StarterWindow  # noqa: E402

# Lets the .ui file name the library's widgets.
GtkFx.init()

app = Gtk.Application(application_id="org.example.Starter", flags=Gio.ApplicationFlags.NON_UNIQUE)
app.connect("activate", lambda _: StarterWindow(application=app).present())
sys.exit(app.run(sys.argv))
