"""The tilesets in maps/tilesets: terrain, fences and props."""

from tools.art.scenery import props, sheets, tsx


def generate() -> None:
    for name, families in sheets.sheets().items():
        tsx.write_sheet(name, families)
    tsx.write_props(props.catalogue())
