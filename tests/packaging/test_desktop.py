"""What is installed for the desktop, for Builder and for Cambalache, and the manual's links."""

import ast
import json
import os
import re
from xml.etree import ElementTree

from harness import main, run
from installation import SOURCE, InstalledCase

DEMO = "org.gtkfx.Demo"


class Desktop(InstalledCase):
    def test_desktop_file_metainfo_and_icon_are_valid_and_agree(self):
        desktop, metainfo = self.find(f"{DEMO}.desktop"), self.find(f"{DEMO}.metainfo.xml")
        self.assertEqual(self.call("desktop-file-validate", desktop), "")
        self.call("appstreamcli", "validate", "--no-net", metainfo)

        self.assertEqual(ElementTree.parse(metainfo).findtext("launchable"), desktop.name)
        command, icon = re.findall(r"^(?:Exec|Icon)=(\S+)", desktop.read_text(), re.M)
        self.assertTrue(os.access(self.find(command), os.X_OK))
        self.assertEqual(self.python(
            f"print(Gdk.Texture.new_from_filename({str(self.find(icon + '.svg'))!r}).get_width())"
        ), "128\n")

    def test_demo_has_help_and_a_version_with_no_display(self):
        env = dict(self.env, DISPLAY="")
        self.assertIn(b"--comic", run(self.find("gtkfx-demo"), "--help", env=env))
        self.assertEqual(run(self.find("gtkfx-demo"), "--version", env=env).decode(),
                         "gtkfx-demo " + self.call("pkg-config", "--modversion", "gtkfx-1"))

    def test_flatpak_builder_reads_each_manifest_whole(self):
        manifests = [SOURCE / "build-aux" / "flatpak" / f"{DEMO}.json",
                     *(SOURCE / "demo" / "starters").glob("*/*.json")]
        self.assertEqual(len(manifests), 3)
        for path in manifests:
            written = json.loads(path.read_text())
            read = json.loads(self.call("flatpak-builder", "--show-manifest", path))
            self.assertLessEqual(written.keys(), read.keys())
            project = path.parent / written["modules"][-1]["sources"][0]["path"]
            self.assertTrue((project / "meson.build").is_file(), project)
            self.assertEqual([module["sources"] for module in written["modules"]],
                             [module["sources"] for module in read["modules"]])

    def test_devhelp_index_has_every_function_and_its_page(self):
        index = self.find("books") / "gtkfx-1" / "gtkfx-1.devhelp2"
        links = {keyword.get("name"): keyword.get("link")
                 for keyword in ElementTree.parse(index).iterfind(".//{*}keyword")}
        table = self.call("nm", "-D", "--defined-only", self.find("libgtkfx-1.so.0"))
        for name in re.findall(r" T (\w+)", table):
            if not name.endswith("_get_type"):
                self.assertTrue((index.parent / links[name]).is_file(), name)

    def test_cambalache_catalog_has_every_type_and_writable_property(self):
        catalog = ElementTree.parse(self.find("catalogs") / "gtkfx-1.xml").getroot()
        tables = {table.tag: ast.literal_eval(f"[{table.text}]") for table in catalog}
        self.assertEqual(
            {name: {len(row) for row in rows} for name, rows in tables.items()},
            {"type": {10}, "type_iface": {2}, "type_enum": {5}, "property": {18}, "signal": {5}})

        gir = ElementTree.parse(self.find("GtkFx-1.gir"))
        key = "{http://www.gtk.org/introspection/glib/1.0}type-name"
        types = [element for element in gir.iter() if key in element.attrib]
        self.assertEqual({row[0] for row in tables["type"]}, {owner.get(key) for owner in types})
        self.assertEqual(
            {row[:2] for row in tables["property"]},
            {(owner.get(key), spec.get("name"))
             for owner in types for spec in owner.iterfind("{*}property[@writable]")})
        self.assertIn(("GtkFxJellyDeformer", "frequency", "gdouble", None, None, None,
                       "2.2", "1", "8"), [row[:9] for row in tables["property"]])

    def test_manual_links_lead_somewhere_and_its_pictures_are_small(self):
        pages = [SOURCE / "README.md", *(SOURCE / "docs").glob("*.md")]
        for page in pages:
            for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
                path = page.parent / target if target else page
                self.assertTrue(path.exists(), f"{page.name}: {target}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
                    self.assertIn(anchor, [text.lower().replace(" ", "-") for text in headings])
        for page in pages[1:]:
            self.assertIn(f"(docs/{page.name})", pages[0].read_text("utf-8"))

        sizes = [path.stat().st_size for path in (SOURCE / "docs" / "pictures").iterdir()]
        self.assertLess(sum(sizes), 3_000_000)


if __name__ == "__main__":
    main(Desktop)
