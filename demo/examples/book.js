// A book of three pages. Drag a corner to turn one.
//
//   gjs -m book.js

import Gtk from "gi://Gtk?version=4.0";
import GtkFx from "gi://GtkFx?version=1";

const app = new Gtk.Application();

app.connect("activate", () => {
  const book = new GtkFx.PageFlip();
  const window = new Gtk.ApplicationWindow({
    application: app,
    title: "Page 1",
    child: book,
    defaultWidth: 400,
    defaultHeight: 560,
  });

  book.append(new Gtk.Label({ label: "Drag a corner to the left." }));
  book.append(new Gtk.Calendar());
  book.append(new Gtk.Label({ label: "The end." }));
  book.connect("notify::page", () => (window.title = `Page ${book.page + 1}`));
  window.present();
});

GtkFx.init();
app.run([]);
