"""EPUB, text and comic archives as plain data, for reader.py."""

import posixpath
import re
import zlib
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from unicodedata import east_asian_width
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

PICTURE = "\ufffc"
PICTURE_ENDINGS = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".webp")
MOST_TEXT_MIB, MOST_ARCHIVE_MIB = 64, 2048

STYLES = {
    "b": "strong", "strong": "strong", "th": "strong", "dt": "strong", "i": "em", "em": "em",
    "cite": "em", "code": "code", "pre": "pre", "sup": "sup", "sub": "sub", "li": "item",
    "blockquote": "quote", "dd": "quote", "figcaption": "caption", "h1": "title", "h2": "title",
    "h3": "heading", "h4": "heading", "h5": "heading", "h6": "heading",
}
BLOCKS = {"p", "div", "section", "li", "dt", "dd", "tr", "pre", "blockquote", "figure",
          "figcaption", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
UNSEEN = {"head", "script", "style", "rt", "rp"}


class Unreadable(Exception):
    """Its message is a sentence for the user."""


@dataclass
class Book:
    title: str
    right_to_left: bool = False
    parts: list[str] = field(default_factory=list)  # of the text; a comic has none
    length: int = 0
    pictures: list[tuple[str, bytes]] = field(default_factory=list)  # one for each PICTURE
    styles: list[tuple[str, int, int]] = field(default_factory=list)
    links: list[tuple[str, int, int]] = field(default_factory=list)
    anchors: dict[str, int] = field(default_factory=dict)
    breaks: list[int] = field(default_factory=list)
    chapters: list[tuple[int, str]] = field(default_factory=list)

    def add(self, text: str) -> None:
        if text:
            self.parts.append(text)
            self.length += len(text)

    def ends_with(self, characters: str) -> bool:
        return not self.parts or self.parts[-1][-1] in characters

    def end_paragraph(self) -> None:
        if not self.ends_with("\n"):
            self.add("\n")


def decode(data: bytes, name: str) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"Line {line} of {name} is not UTF-8. Save it as UTF-8.") from None
    if "\0" in text:
        raise Unreadable(f"{name} is not UTF-8 text. Save it as UTF-8.")
    return text.replace(PICTURE, "")


def is_wide(character: str) -> bool:
    return east_asian_width(character) in "WF"


def count_columns(line: str) -> int:
    return len(line) if line.isascii() else len(line) + sum(map(is_wide, line))


def count_indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def unwrap(lines: list[str], width: int) -> list[str]:
    """Joins each line to the one before if that was nearly full, unless it is indented further."""
    paragraphs = [[lines[0].strip()]]
    for before, line in zip(lines, lines[1:]):
        if (40 <= width <= 100 and count_columns(before) >= 0.6 * width
                and count_indent(line) <= count_indent(before)):
            gap = "" if is_wide(before[-1]) and is_wide(line.strip()[0]) else " "
            paragraphs[-1].append(gap + line.strip())
        else:
            paragraphs.append([line.strip()])
    return ["".join(paragraph) for paragraph in paragraphs]


def read_text(path: Path) -> Book:
    if path.stat().st_size > MOST_TEXT_MIB << 20:
        raise Unreadable(f"The text is larger than {MOST_TEXT_MIB} MiB.")

    book = Book(path.stem)
    lines = [line.rstrip() for line in decode(path.read_bytes(), path.name).splitlines()]
    widths = sorted(count_columns(line) for line in lines if line) or [0]
    was_verse = False
    for blanks, block in re.findall(r"(\n*)((?:.+\n)+)", "\n".join(lines) + "\n"):
        paragraphs = unwrap(block.splitlines(), widths[len(widths) * 9 // 10])
        if len(blanks) >= 3 and len(paragraphs) == 1 and len(paragraphs[0]) <= 60:
            book.chapters.append((book.length, paragraphs[0]))
            book.styles.append(("title", book.length, book.length + len(paragraphs[0])))
        elif book.length > 0 and (len(blanks) > 1 or was_verse or len(paragraphs) > 1):
            book.add("" if book.styles and book.styles[-1][2] == book.length - 1 else "\n")
        book.add("\n".join(paragraphs) + "\n")
        was_verse = len(paragraphs) > 1
    book.add("" if book.parts else "\n")
    return book


def resolve(base: str, reference: str) -> str:
    """A path in the archive with any fragment, or else the URI as it is."""
    parts = urlsplit(reference)
    if parts.scheme:
        return reference
    path = posixpath.join(posixpath.dirname(base), unquote(parts.path)) if parts.path else base
    return posixpath.normpath(path) + (f"#{unquote(parts.fragment)}" if parts.fragment else "")


class Chapter(HTMLParser):
    """Adds one document of an EPUB to a book. Its style sheets are not read."""

    def __init__(self, book: Book, archive: ZipFile, name: str) -> None:
        super().__init__()
        self.book, self.archive, self.name = book, archive, name
        self.open: list[tuple[str, int, dict[str, str | None]]] = []

    def is_in(self, tags: set[str]) -> bool:
        return any(tag in tags for tag, _, _ in self.open)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        book, values = self.book, dict(attrs)
        if tag in BLOCKS and not (book.parts and book.parts[-1] == "• "):
            book.end_paragraph()
        if values.get("id"):
            book.anchors[f"{self.name}#{values['id']}"] = book.length
        self.open.append((tag, book.length, values))

        if tag in ("img", "image"):
            self.add_picture(values.get("src") or values.get("xlink:href") or "", values.get("alt"))
        elif tag == "br" and not book.ends_with("\n"):
            book.add("\u2028")
        elif tag in ("td", "th") and not book.ends_with("\n"):
            book.add("\u2003")
        elif tag == "li":
            book.add("• ")

    def add_picture(self, reference: str, description: str | None) -> None:
        book, name = self.book, resolve(self.name, reference)
        if name not in self.archive.NameToInfo:
            self.handle_data(description or "")
            return

        if book.ends_with("\n"):
            book.styles.append(("picture", book.length, book.length + 1))
        book.pictures.append((name, self.archive.read(name)))
        book.add(PICTURE)

    def handle_endtag(self, tag: str) -> None:
        book = self.book
        while self.is_in({tag}):
            closed, start, values = self.open.pop()
            if closed in STYLES:
                book.styles.append((STYLES[closed], start, book.length))
            if closed == "a" and values.get("href"):
                book.links.append((resolve(self.name, values["href"] or ""), start, book.length))
            if closed == tag:
                break
        if tag in BLOCKS:
            book.end_paragraph()

    def handle_data(self, data: str) -> None:
        if not self.is_in({"pre"}):
            data = re.sub(r"[ \t\r\n]+", " ", data)
            data = data.lstrip(" ") if self.book.ends_with(" \n\u2028") else data
        if not self.is_in(UNSEEN):
            self.book.add(data.replace(PICTURE, ""))


def list_contents(archive: ZipFile, name: str) -> list[tuple[str, str]]:
    """The targets and titles in a navigation document, or in an older EPUB's NCX."""
    root = ElementTree.fromstring(archive.read(name))
    entries = [(link.get("href", ""), "".join(link.itertext()))
               for nav in root.findall(".//{*}nav")[:1] for link in nav.iterfind(".//{*}a")]
    entries += [(content.get("src", ""), point.findtext("{*}navLabel/{*}text", ""))
                for point in root.iterfind(".//{*}navPoint")
                for content in point.iterfind("{*}content")]
    return [(resolve(name, target), " ".join(title.split())) for target, title in entries]


def read_epub(archive: ZipFile, path: Path) -> Book:
    if "META-INF/rights.xml" in archive.NameToInfo:
        raise Unreadable("The book is locked with DRM.")

    container = ElementTree.fromstring(archive.read("META-INF/container.xml"))
    base = "".join(root.get("full-path", "") for root in container.findall(".//{*}rootfile")[:1])
    package = ElementTree.fromstring(archive.read(base))
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    names = {key: resolve(base, item.get("href", "")) for key, item in items.items()}
    book = Book(package.findtext(".//{*}title", "").strip() or path.stem,
                package.find("{*}spine[@page-progression-direction='rtl']") is not None)

    for reference in package.iterfind("{*}spine/{*}itemref"):
        name = names[reference.get("idref")]
        book.anchors[name] = book.length
        book.breaks.append(book.length)
        chapter = Chapter(book, archive, name)
        if name.lower().endswith(PICTURE_ENDINGS):
            chapter.add_picture(posixpath.basename(name), None)
        else:
            chapter.feed(decode(archive.read(name), name))
            chapter.close()
        book.end_paragraph()
    if not book.parts:
        raise Unreadable("The book has no text.")

    contents = [key for key, item in items.items() if "nav" in item.get("properties", "").split()]
    contents += [spine.get("toc") for spine in package.iterfind("{*}spine[@toc]")]
    for key in contents[:1]:
        book.chapters = [(book.anchors[target], title)
                         for target, title in list_contents(archive, names[key])
                         if target in book.anchors]
    return book


def read_comic(archive: ZipFile, path: Path) -> Book:
    def by_number(name: str) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold())

    names = [name for name in sorted(archive.namelist(), key=by_number)
             if name.lower().endswith(PICTURE_ENDINGS)
             and not re.search(r"(^|/)(\.[^/]|__MACOSX/)", name)]
    if not names:
        raise Unreadable("The archive has no pictures.")

    book = Book(path.stem, pictures=[(name, archive.read(name)) for name in names])
    book.right_to_left = any(b"YesAndRightToLeft" in archive.read(name)
                             for name in archive.namelist() if name.lower() == "comicinfo.xml")
    return book


def read_book(path: Path) -> Book:
    read_archive = {".epub": read_epub, ".cbz": read_comic}.get(path.suffix.lower())
    try:
        if not read_archive:
            return read_text(path)
        with ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MOST_ARCHIVE_MIB << 20:
                raise Unreadable(f"The archive holds more than {MOST_ARCHIVE_MIB} MiB.")
            if any(entry.flag_bits & 1 for entry in archive.infolist()):
                raise Unreadable("The archive is locked with a password.")
            return read_archive(archive, path)
    except OSError as error:
        raise Unreadable(f"{error.strerror}.") from None
    except KeyError as error:
        raise Unreadable(f"A part of the book is missing. {error.args[0]}.") from None
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error,
            ElementTree.ParseError) as error:
        raise Unreadable(f"The file is damaged: {error}.") from None
