"""Prints the Python stub of a GIR, as PyGObject presents it.

Usage: make_stub.py GIR FOLDER...

The folders hold the GIR of GTK, whose properties are inherited.
"""

# SPDX-License-Identifier: LGPL-2.1-or-later

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

PRIMITIVES = {
    "none": "None",
    "gboolean": "bool",
    "gdouble": "float",
    "gfloat": "float",
    "gint": "int",
    "guint": "int",
    "gsize": "int",
    "utf8": "str",
}

HEADER = """\
from collections.abc import Sequence

from gi.repository import Gdk, Gio, GLib, GObject, Gtk
"""


def read_namespace(path: Path) -> Element:
    """Each tag loses its XML namespace, and each type gains its GIR one."""
    root = ElementTree.parse(path).getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]

    namespace = root.findall("namespace")[0]
    for element in namespace.iter():
        key = {"type": "name", "implements": "name", "class": "parent"}.get(element.tag, "")
        name = element.get(key)
        if name and "." not in name and name not in PRIMITIVES:
            element.set(key, f"{namespace.attrib['name']}.{name}")
    return namespace


def name_of(element: Element) -> str:
    return element.attrib["name"].replace("-", "_")


def type_of(value: Element, sequence: str = "Sequence") -> str:
    array = value.find("array")
    if array is None:
        name = value.findall("type")[0].attrib["name"]
        text = PRIMITIVES.get(name, name)
    else:
        text = f"{sequence}[{type_of(array)}]"
    return text + " | None" if value.get("nullable") else text


def docstring(element: Element, indent: str) -> Iterator[str]:
    """The summary, with its links as plain names."""
    summary = (element.findtext("doc") or "").partition("\n\n")[0]
    text = re.sub(r"\[\w+@([^\]]+)\]", r"\1", " ".join(summary.split()))
    yield f'{indent}"""{text}"""' if text else f"{indent}..."


def write_function(function: Element, indent: str, owner: str = "") -> Iterator[str]:
    parameters = function.findall("parameters/parameter")
    lengths = {array.get("length") for array in function.iter("array")}
    visible = [value for index, value in enumerate(parameters) if str(index) not in lengths]
    arguments = [f"{name_of(p)}: {type_of(p)}" for p in visible if p.get("direction") != "out"]
    results = [type_of(p) for p in visible if p.get("direction") == "out"]
    returned = type_of(function.findall("return-value")[0], "list")

    if function.tag == "constructor":
        yield f"{indent}@classmethod"
        arguments, returned = ["cls", *arguments], owner
    elif function.tag in ("method", "virtual-method"):
        arguments.insert(0, "self")
    if returned != "None" or not results:
        results.insert(0, returned)

    result = results[0] if len(results) == 1 else f"tuple[{', '.join(results)}]"
    name = ("do_" if function.tag == "virtual-method" else "") + name_of(function)
    yield f"{indent}def {name}({', '.join(arguments)}) -> {result}:"
    yield from docstring(function, indent + "    ")


def get_property_types(owner: Element, writable: bool) -> Iterator[tuple[str, str]]:
    """A GIR says whether a property can be unset only through its accessors."""
    methods = {name_of(method): method for method in owner.findall("method")}

    for spec in owner.findall("property"):
        accessor = methods.get(("set_" if writable else "get_") + name_of(spec))
        path = "parameters/parameter[@nullable]" if writable else "return-value[@nullable]"
        nullable = accessor is not None and accessor.find(path) is not None

        if spec.get("writable") or not writable:
            yield name_of(spec), type_of(spec) + (" | None" if nullable else "")


def get_bases(owner: Element) -> list[str]:
    parent = [owner.attrib["parent"]] if "parent" in owner.attrib else []
    return parent + [interface.attrib["name"] for interface in owner.findall("implements")]


def get_lineage(owner: Element, known: dict[str, Element]) -> Iterator[Element]:
    yield owner
    for base in get_bases(owner):
        if base in known:
            yield from get_lineage(known[base], known)


def write_class(owner: Element, known: dict[str, Element]) -> Iterator[str]:
    parent, *interfaces = get_bases(owner)
    inherited = get_bases(known[parent]) if parent in known else []
    added = [name for name in interfaces if name not in inherited]
    lineage = list(get_lineage(owner, known))
    readable = dict(pair for c in lineage[::-1] for pair in get_property_types(c, False))
    writable = dict(pair for c in lineage[::-1] for pair in get_property_types(c, True))
    sources = [owner, *(known[name] for name in added if name in known)]
    own = [name_of(spec) for source in sources for spec in source.iter("property")]

    yield f"class {name_of(owner)}({', '.join([parent, *added])}):"
    yield from docstring(owner, "    ")
    yield "    class Props" + (f"({parent}.Props):" if parent in known else ":")
    yield from [f"        {name}: {readable[name]}" for name in own] or ["        ..."]
    yield "    props: Props"
    if writable:
        yield "    def __init__(self, *,"
        yield from (f"        {name}: {kind} = ...," for name, kind in writable.items())
        yield "    ) -> None: ..."
    for tag in ("constructor", "method", "virtual-method"):
        for function in owner.findall(tag):
            yield from write_function(function, "    ", name_of(owner))


def write_namespace(namespace: Element, known: dict[str, Element]) -> Iterator[str]:
    yield HEADER
    for constant in namespace.findall("constant"):
        yield f"{name_of(constant)}: {type_of(constant)}"
    for function in namespace.findall("function"):
        yield from write_function(function, "")
    for enumeration in namespace.findall("enumeration"):
        yield f"\nclass {name_of(enumeration)}(GObject.GEnum):"
        yield from docstring(enumeration, "    ")
        for member in enumeration.findall("member"):
            yield f"    {name_of(member).upper()} = {member.attrib['value']}"
    for owner in namespace.findall("class"):
        yield ""
        yield from write_class(owner, known)


def main() -> None:
    paths = [Path(folder, "Gtk-4.0.gir") for folder in sys.argv[2:]]
    found = [path for path in paths if path.exists()]
    if not found:
        sys.exit(f"Gtk-4.0.gir is in none of these folders: {', '.join(sys.argv[2:])}")

    ours = read_namespace(Path(sys.argv[1]))
    known = {
        f"{namespace.attrib['name']}.{name_of(owner)}": owner
        for namespace in (ours, read_namespace(found[0]))
        for owner in namespace.findall("class") + namespace.findall("interface")
    }
    text = "\n".join(write_namespace(ours, known)) + "\n"
    sys.stdout.buffer.write(text.replace(f"{ours.attrib['name']}.", "").encode())


if __name__ == "__main__":
    main()
