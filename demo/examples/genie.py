#!/usr/bin/python3
"""A transition of one's own: each click pours the page into the bottom of the window."""
import gi

gi.require_versions({"Gtk": "4.0", "GtkFx": "1"})
from gi.repository import GLib, Gtk, GtkFx  # noqa: E402


class Genie(GtkFx.Deformer):
    def do_map(self, x: float, y: float) -> tuple[float, float]:
        width, height, progress = self.get_width(), self.get_height(), self.get_progress()
        y += (height - y) * max(0, 1.4 * progress - 0.4) ** 2
        depth = y / height
        squeeze = min(1, 2.5 * progress) * depth * depth * (3 - 2 * depth)
        return x + (width / 2 - x) * 0.95 * squeeze, y


page = Gtk.Button(label="Click", css_classes=["suggested-action"])
bin = GtkFx.TransitionBin(child=page, transition=GtkFx.Transition.CUSTOM, deformer=Genie())
page.connect("clicked", lambda _: bin.begin(True))
page.connect("clicked", lambda _: page.set_css_classes(
    ["destructive-action" if page.has_css_class("suggested-action") else "suggested-action"]))
window = Gtk.Window(title="Genie", child=bin, default_width=500, default_height=500)
window.present()
while window.get_visible():
    GLib.MainContext.default().iteration(True)
