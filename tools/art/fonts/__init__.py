"""Packs the two glyph sheets beside this file into a PNG and a JSON index each.

A sheet is blocks of glyphs side by side, each block under a line naming its characters.
"""

import json
import unicodedata
from pathlib import Path

from tools.art.canvas import ROOT, Canvas
from tools.art.palette import rgb

Glyph = list[str]
Font = dict[str, Glyph]

WHITE = rgb("ffffff")
COLUMNS = 16
SPACE_WIDTH = 3
CODE_WIDTH = 7
CEDILLA = "\u0327"
ACCENTS = {
    "\u0300": [".#...", "..#.."],
    "\u0301": ["...#.", "..#.."],
    "\u0302": ["..#..", ".#.#."],
    "\u0303": [".##.#", "#..#."],
    "\u0308": [".....", ".#.#."],
    "\u030a": [".###.", ".#.#."],
    CEDILLA: ["..#..", ".##.."],
}


def read_sheet(name: str) -> Font:
    font: Font = {}
    for block in Path(__file__).with_name(f"{name}.txt").read_text("utf-8").split("\n\n"):
        characters, *rows = (line.split() for line in block.splitlines())
        for index, character in enumerate(characters):
            font[character] = [row[index] for row in rows]
    return font


def inked_rows(glyph: Glyph) -> list[int]:
    return [y for y, row in enumerate(glyph) if "#" in row]


def with_accent(letter: Glyph, accent: str) -> Glyph:
    glyph = list(letter)
    width = len(glyph[0])
    top, *_, bottom = inked_rows(glyph)
    if accent == CEDILLA:
        y = bottom + 1
    elif top >= 3:
        y = top - 3
    else:
        # A capital gives up one row, to leave a gap under its accent.
        glyph.insert(0, glyph.pop(top + 2))
        y = 0
    left = (5 - width) // 2
    glyph[y : y + 2] = [row[left : left + width] for row in ACCENTS[accent]]
    return glyph


def accented_letters(font: Font) -> Font:
    letters: Font = {}
    for character in map(chr, range(0xC0, 0x100)):
        base, *accents = list(unicodedata.normalize("NFD", character))
        if accents:
            dotless = "\N{LATIN SMALL LETTER DOTLESS I}"
            letters[character] = with_accent(font[dotless if base == "i" else base], accents[0])
    return letters


def centred(glyph: Glyph) -> Glyph:
    margin = "." * ((CODE_WIDTH - len(glyph[0])) // 2)
    return [(margin + row).ljust(CODE_WIDTH, ".") for row in glyph]


def save(name: str, font: Font, letter_gap: int) -> None:
    height = len(font["A"])
    step_x = max(len(glyph[0]) for glyph in font.values()) + 2
    step_y = height + 2
    sheet = Canvas(COLUMNS * step_x, (len(font) // COLUMNS + 1) * step_y)
    entries = []
    for index, (character, glyph) in enumerate(sorted(font.items())):
        x, y, width = index % COLUMNS * step_x + 1, index // COLUMNS * step_y + 1, len(glyph[0])
        sheet.paste(Canvas.from_text(" ".join(glyph), {"#": WHITE}), x, y)
        key = json.dumps(character, ensure_ascii=False)
        entries.append(f"  {key}: {[x, y, width, height, width + letter_gap]}")
    sheet.save(ROOT / "assets" / f"{name}.png", scale=1)
    index_text = f'{{"line_height": {height}, "glyphs": {{\n' + ",\n".join(entries) + "\n}}\n"
    (ROOT / "assets" / f"{name}.json").write_text(index_text, "utf-8")


def generate() -> None:
    game = read_sheet("font")
    game[" "] = ["." * SPACE_WIDTH] * len(game["A"])
    save("font", game | accented_letters(game), letter_gap=1)

    # The code font borrows the symbols that it lacks, moved down to its own baseline.
    code = {character: ["." * len(glyph[0])] * 2 + glyph for character, glyph in game.items()}
    code |= read_sheet("code-font")
    code |= accented_letters(code)
    save("code-font", {character: centred(glyph) for character, glyph in code.items()}, 0)
