"""Prints each fact about the API that a program can rely on, as a line. Usage: list_api.py GIR"""

import sys
import xml.etree.ElementTree as ElementTree

import gi

gi.require_version("GtkFx", "1")
from gi.repository import GObject, GtkFx  # noqa: E402

CALLABLES = {"constructor", "function", "method", "signal"}
ANNOTATIONS = ["direction", "transfer-ownership", "nullable", "optional", "length"]


def short(name):
    return name.rpartition("}")[2]


def attributes(element):
    return {short(name): value for name, value in element.attrib.items()}


def describe_value(element):
    """A parameter's name counts, since Python can pass it by keyword."""
    words = [element.get("name", "")]
    for part in element.iter():
        if short(part.tag) in ("type", "array"):
            words.append(part.get("name", "array"))
        words += [f"{name}={part.get(name)}" for name in ANNOTATIONS if part.get(name)]
    return " ".join(word for word in words if word not in ("", "transfer-ownership=none"))


def describe_callable(element):
    parts = [(short(part.tag), part) for part in element.iter()]
    parameters = [describe_value(part) for tag, part in parts if tag == "parameter"]
    result = next(describe_value(part) for tag, part in parts if tag == "return-value")
    return f"({', '.join(parameters)}) -> {result}"


def describe_property(owner, element):
    kind = getattr(GtkFx, owner)
    spec = next(spec for spec in kind.list_properties() if spec.name == element.get("name"))
    flags = GObject.ParamFlags
    words = [spec.value_type.name]
    words += [name.lower() for name in ("READABLE", "WRITABLE", "CONSTRUCT_ONLY")
              if spec.flags & getattr(flags, name)]
    default = getattr(spec, "default_value", None)
    if default is not None:
        words.append(f"default={int(default) if isinstance(default, int) else default}")
    if hasattr(spec, "minimum"):
        words.append(f"range={spec.minimum}..{spec.maximum}")
    return " ".join(words)


def list_facts(parent, owner=None):
    for element in parent:
        tag, known = short(element.tag), attributes(element)
        name = ".".join(filter(None, [owner, element.get("name")]))
        if tag in CALLABLES:
            yield f"{tag} {name} {describe_callable(element)}"
        elif tag == "property":
            yield f"property {name} {describe_property(owner, element)}"
        elif tag == "member":
            yield f"member {name} {known['identifier']} {known['nick']} = {known['value']}"
        elif tag in ("constant", "implements"):
            yield f"{tag} {name}"
        elif tag in ("class", "enumeration", "bitfield"):
            yield f"{tag} {name} {known['type-name']} {known.get('parent', '')}".strip()
            yield from list_facts(element, name)


if __name__ == "__main__":
    namespace = ElementTree.parse(sys.argv[1]).find("{*}namespace")
    print("\n".join(list_facts(namespace)))
