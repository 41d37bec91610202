"""The example reader, on each of its formats."""

import sys
import zipfile

from harness import main, run, wait_until
from installation import EXAMPLES, InstalledCase, brightness, find_window, running

sys.path.insert(0, str(EXAMPLES))
from reader_formats import Unreadable, read_book  # noqa: E402

PACKAGE = """<package xmlns="http://www.idpf.org/2007/opf">
<metadata><title xmlns="http://purl.org/dc/elements/1.1/">Paper &amp; Ink</title></metadata>
<manifest><item id="a" href="text/one.xhtml"/><item id="b" href="text/part%20two.xhtml"/>
<item id="nav" href="nav.xhtml" properties="nav"/></manifest>
<spine><itemref idref="a"/><itemref idref="b"/></spine></package>"""

EPUB = {
    "META-INF/container.xml": '<container><rootfile full-path="OPS/book.opf"/></container>',
    "OPS/book.opf": PACKAGE,
    "OPS/nav.xhtml": '<html><nav><a href="text/part%20two.xhtml#end">The\n End</a></nav></html>',
    "OPS/text/one.xhtml": "<html><head><title>Unseen</title></head><h1>One</h1>\n"
                          '<p>A  <i>b&amp;c</i>\r\n<a href="part%20two.xhtml#end">d</a></p></html>',
    "OPS/text/part two.xhtml": '\ufeff<p>Two</p><p id="end"><img src="../plate.png"/></p>',
    "OPS/plate.png": "",
}


def turn(window):
    run("xdotool", "mousemove", "--window", window, 500, 400, "key", "Right")
    return brightness(window, 200, 400)


class Reader(InstalledCase):
    def make_picture(self, green):
        self.python(f"pixels = GLib.Bytes.new(bytes([0, {green}, 0]) * 660 * 1000)\n"
                    "Gdk.MemoryTexture.new(660, 1000, Gdk.MemoryFormat.R8G8B8, pixels, 1980)"
                    ".save_to_png('picture.png')")
        return (self.root / "picture.png").read_bytes()

    def write_zip(self, name, files):
        with zipfile.ZipFile(self.root / name, "w") as archive:
            for path, data in files.items():
                archive.writestr(path, data)
        return self.root / name

    def test_epub_has_its_text_styles_links_and_chapters(self):
        book = read_book(self.write_zip("a.epub", EPUB))
        self.assertEqual("".join(book.parts), "One\nA b&c d\nTwo\n\ufffc\n")
        self.assertEqual(book.styles, [("title", 0, 3), ("em", 6, 9), ("picture", 16, 17)])
        self.assertEqual([(book.anchors[uri], *ends) for uri, *ends in book.links], [(16, 10, 11)])
        self.assertEqual((book.breaks, book.chapters), ([0, 12], [(16, "The End")]))

    def test_text_is_joined_however_it_was_saved(self):
        text = "A line that is long enough to have been wrapped by\nhand.\n\n\n\nTwo\n\nMore.\n"
        for saved in (text, "\ufeff" + text.replace("\n", "\r\n")):
            (self.root / "a.txt").write_bytes(saved.encode())
            book = read_book(self.root / "a.txt")
            self.assertEqual("".join(book.parts),
                             "A line that is long enough to have been wrapped by hand.\n"
                             "Two\nMore.\n")
            self.assertEqual(book.chapters, [(57, "Two")])

    def test_bad_files_name_their_cause(self):
        (self.root / "latin.txt").write_bytes(b"one\ncaf\xe9")
        (self.root / "cut.epub").write_bytes(self.write_zip("a.epub", EPUB).read_bytes()[:500])
        self.write_zip("bare.epub", {"mimetype": ""})
        self.write_zip("empty.cbz", {"__MACOSX/1.png": ""})
        for name, cause in [("latin.txt", "Line 2 .* not UTF-8"), ("cut.epub", "damaged"),
                            ("bare.epub", "missing.*container.xml"), ("empty.cbz", "no pictures"),
                            ("gone.txt", "No such file")]:
            with self.assertRaisesRegex(Unreadable, cause):
                read_book(self.root / name)

    def test_window_turns_to_a_picture_in_an_epub_and_a_comic(self):
        black, grey = self.make_picture(0), self.make_picture(128)
        comic = {"10.png": black, "2.png": grey, "1.png": black}
        epub = EPUB | {"OPS/plate.png": grey}
        for path, title in [(self.write_zip("a.epub", epub), "Paper & Ink"),
                            (self.write_zip("Comic.cbz", comic), "Comic")]:
            with running(sys.executable, "-B", EXAMPLES / "reader.py", path, env=self.env):
                window = wait_until(lambda: find_window(title))
                wait_until(lambda: brightness(window, 200, 400) > 200)
                wait_until(lambda: turn(window) == 128)


if __name__ == "__main__":
    main(Reader)
