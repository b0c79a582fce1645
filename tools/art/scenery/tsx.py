"""Writes tilesets: the PNG files, and the .tsx files that describe them to Tiled."""

from collections.abc import Sequence
from itertools import count
from xml.etree.ElementTree import Element

from tools.art.canvas import WORLD_SCALE, Canvas, Point
from tools.art.scenery.brushes import Box
from tools.art.scenery.noise import TILE
from tools.art.scenery.props import CLASSES, Prop
from tools.art.scenery.sheets import Family, pictures
from tools.art.tiled_xml import MAPS, VERSIONS, add_properties, child, write

FOLDER = MAPS / "tilesets"
RIPPLE_MS = 320
# Later frames of props are numbered from here, which leaves room for more props.
FIRST_FRAME_ID = 200
# Tiled lists a tile's sides and corners clockwise from the top; these are our bits for each.
WANG_BITS = {"corner": (0, 2, 0, 8, 0, 4, 0, 1), "edge": (1, 0, 2, 0, 4, 0, 8, 0)}


def columns(tiles: int) -> int:
    return next(width for width in (16, 4, 2, 1) if tiles % width == 0 and tiles >= width * 2 - 1)


def tileset(name: str, width: int, height: int, tiles: int, across: int) -> Element:
    numbers = {
        "tilewidth": width * WORLD_SCALE,
        "tileheight": height * WORLD_SCALE,
        "tilecount": tiles,
        "columns": across,
    }
    return Element("tileset", VERSIONS | {"name": name} | {k: str(v) for k, v in numbers.items()})


def add_image(parent: Element, picture: Canvas, source: str) -> None:
    picture.save(FOLDER / source)
    width, height = picture.width * WORLD_SCALE, picture.height * WORLD_SCALE
    child(parent, "image", source=source, width=width, height=height)


def add_hitboxes(tile: Element, boxes: Sequence[Box], outline: Sequence[Point] = ()) -> None:
    if not boxes and not outline:
        return
    group = child(tile, "objectgroup", draworder="index")
    for number, box in enumerate(boxes, 1):
        x, y, width, height = (value * WORLD_SCALE for value in box)
        child(group, "object", id=number, x=x, y=y, width=width, height=height)
    if outline:
        points = " ".join(f"{x * WORLD_SCALE},{y * WORLD_SCALE}" for x, y in outline)
        child(child(group, "object", id=len(boxes) + 1, x=0, y=0), "polygon", points=points)


def add_animation(tile: Element, ids: list[int], duration: int) -> None:
    if len(ids) > 1:
        animation = child(tile, "animation")
        for frame in ids:
            child(animation, "frame", tileid=frame, duration=duration)


def add_terrain(holder: Element, family: Family, first: int) -> None:
    assert family.terrain
    icon = first + len(family.tiles) - 1
    terrain = child(holder, "wangset", name=family.name, type=family.terrain, tile=icon)
    child(terrain, "wangcolor", name=family.name, color="#ffdf6b", tile=icon, probability=1)
    for number, tile in enumerate(family.tiles, first):
        if tile.joins:
            wang = ",".join("1" if tile.joins & bit else "0" for bit in WANG_BITS[family.terrain])
            child(terrain, "wangtile", tileid=number, wangid=wang)


def write_sheet(name: str, families: list[Family]) -> None:
    frames = pictures(families)
    across = columns(len(frames))
    sheet = Canvas(across * TILE, len(frames) // across * TILE)
    for number, frame in enumerate(frames):
        sheet.paste(frame, number % across * TILE, number // across * TILE)
    root = tileset(name, TILE, TILE, len(frames), across)
    add_image(root, sheet, f"{name}.png")
    tiles = [tile for family in families for tile in family.tiles]
    spare_ids = count(len(tiles))
    for number, tile in enumerate(tiles):
        if tile.boxes or tile.outline or tile.frames[1:]:
            element = child(root, "tile", id=number)
            add_hitboxes(element, tile.boxes, tile.outline)
            add_animation(element, [number] + [next(spare_ids) for _ in tile.frames[1:]], RIPPLE_MS)
    if any(family.terrain for family in families):
        holder, first = child(root, "wangsets"), 0
        for family in families:
            if family.terrain:
                add_terrain(holder, family, first)
            first += len(family.tiles)
    write(root, FOLDER / f"{name}.tsx")


def write_props(props: list[Prop]) -> None:
    frames = [frame for prop in props for frame in prop.frames]
    width, height = max(f.width for f in frames), max(f.height for f in frames)
    root = tileset("props", width, height, len(frames), 0)
    child(root, "grid", orientation="orthogonal", width=1, height=1)
    later: list[tuple[str, Canvas]] = []
    for number, prop in enumerate(props):
        tile = child(root, "tile", id=number)
        if prop.name in CLASSES:
            tile.set("type", CLASSES[prop.name])
        add_properties(tile, {"draw": "ground"} if prop.flat else {})
        add_image(tile, prop.frames[0], f"props/{prop.name}.png")
        add_hitboxes(tile, [prop.hitbox] if prop.hitbox else [])
        ids = [number]
        for index, frame in enumerate(prop.frames[1:], 1):
            ids.append(FIRST_FRAME_ID + len(later))
            later.append((f"props/frames/{prop.name}-{index}.png", frame))
        add_animation(tile, [ids[i] for i in prop.order] or ids, prop.frame_ms)
    for number, (source, frame) in enumerate(later, FIRST_FRAME_ID):
        add_image(child(root, "tile", id=number), frame, source)
    write(root, FOLDER / "props.tsx")
