"""Writes XML as Tiled 1.8 does, which later versions read too."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tools.art.canvas import ROOT

MAPS = ROOT / "maps"
VERSIONS = {"version": "1.8", "tiledversion": "1.8.2"}

Properties = Mapping[str, str | int | float | bool]


def child(parent: Element, tag: str, /, **attributes: object) -> Element:
    """Attributes that are `None` are left out."""
    texts = {key: str(value) for key, value in attributes.items() if value is not None}
    return ElementTree.SubElement(parent, tag, texts)


def add_properties(parent: Element, properties: Properties) -> None:
    """Enums are written as plain strings, so that a map opens cleanly without its project."""
    if not properties:
        return
    holder = child(parent, "properties")
    for name, value in sorted(properties.items()):
        kind = None if isinstance(value, str) else type(value).__name__
        text = str(value).lower() if isinstance(value, bool) else value
        child(holder, "property", name=name, type=kind, value=text)


def write(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode())
