"""Each snippet that the manual or the demo prints."""

import json
import os
import shutil
import sys

import tutorial
from harness import main, run
from installation import SOURCE, InstalledCase, check_readme_program, find_snippets

# What the manual and the demo leave to the reader.
GIVENS = """
GtkFx.init()
window, spinner, area = Gtk.Window(), Gtk.Spinner(), GtkFx.ScrollArea()
child, picture, slide, list_view = Gtk.Label(), Gtk.Picture(), Gtk.Label(), Gtk.ListView()
pages, chapters = [Gtk.Label()], Gtk.StringList.new(["One"])
folder = file = Gio.File.new_for_path(".")
buffer = Gtk.TextBuffer(text="A stormy night")
flow, book = GtkFx.TextFlow(buffer=buffer), GtkFx.PageFlip()
files, grid = Gio.ListStore(), GtkFx.DeformGrid()
before = after = bear = cat = Gdk.Paintable.new_empty(8, 8)
lattice, keyframes = GtkFx.LatticeDeformer(), [(0, [0.5] * 130)]
"""


def find_in_pages(language):
    """Those of the tutorial are parts of one program."""
    snippets = [snippet for page in sorted((SOURCE / "docs").glob("*.md"))
                if page.name != "tutorial.md" for snippet in find_snippets(page, language)]
    assert snippets, language
    return snippets


class Manual(InstalledCase):
    def assert_snippets_run(self, snippets):
        self.assertGreater(len(snippets), 9)
        self.python(
            f"for snippet in {snippets!r}:\n"
            f"    exec({GIVENS!r} + snippet, dict(globals()))"
        )

    def assert_compiles(self, code):
        (self.root / "code.c").write_text("#include <gtkfx.h>\n" + code)
        self.compile("code.c", "-fsyntax-only", "-Werror")

    def test_readme_program_runs_as_it_is_printed(self):
        check_readme_program(sys.executable, env=self.env, cwd=self.root)

    def test_tutorial_makes_a_reader(self):
        project = shutil.copytree(SOURCE / "demo" / "starters" / "python", self.root / "reader")
        for block in tutorial.read_blocks():
            if block.language != "sh":
                block.apply(project)
        tutorial.check_reader(self.root, sys.executable, project / "src" / "main.py", env=self.env)

    def test_python_runs(self):
        self.assert_snippets_run(find_in_pages("python"))

    def test_c_compiles(self):
        self.assert_compiles("".join(find_in_pages("c")))

    def test_ui_definitions_and_style_sheets_load(self):
        self.python(f"""
GtkFx.init()
for text in {find_in_pages("xml")!r}:
    Gtk.Builder.new_from_string(f"<interface>{{text}}</interface>", -1)
for text in {find_in_pages("css")!r}:
    Gtk.CssProvider().load_from_data(text.encode())
""")

    def test_flatpak_module_is_that_of_the_starters(self):
        manifest = next((SOURCE / "demo" / "starters" / "python").glob("*.json"))
        self.assertEqual([json.loads(text) for text in find_in_pages("json")],
                         json.loads(manifest.read_text())["modules"][:1])

    def test_demos_python_runs_and_its_c_compiles(self):
        if "TEST_PRINT_CODE" not in os.environ:
            self.skipTest("the demo is not built")

        def print_code(language):
            return run(os.environ["TEST_PRINT_CODE"], language).decode().split("\f")[:-1]

        self.assert_snippets_run(print_code(0))
        self.assert_compiles(
            "void use (GtkWidget *page, GtkWidget *child, GListModel *files, GdkPaintable *before,"
            "          GdkPaintable *after, double seconds, double *points, gsize n_points) {\n"
            + "".join(f"{{ {code} }}\n" for code in print_code(1)) + "}"
        )


if __name__ == "__main__":
    main(Manual)
