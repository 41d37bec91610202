/* A book of three pages. Drag a corner to turn one.
 *
 *   valac --pkg gtkfx-1 book.vala
 */

int main (string[] args) {
    var app = new Gtk.Application (null, ApplicationFlags.NON_UNIQUE);

    app.activate.connect (() => {
        var book = new GtkFx.PageFlip () { turn_style = GtkFx.TurnStyle.CURL };
        var window = new Gtk.ApplicationWindow (app) {
            title = "Page 1", child = book, default_width = 400, default_height = 560
        };

        book.append (new Gtk.Label ("Drag a corner to the left."));
        book.append (new Gtk.Calendar ());
        book.append (new Gtk.Label ("The end."));
        book.notify["page"].connect (() => { window.title = @"Page $(book.page + 1)"; });
        window.present ();
    });

    GtkFx.init ();
    return app.run (args);
}
