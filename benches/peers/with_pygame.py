"""The scene in pygame-ce, done well: cached turned masks, a grid, and no bounce while parting.

Usage: with_pygame.py SCENE masks default TICKS
"""

import math
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
from engine import TICK, Scene, measure

SHEET = Path(__file__).parents[2] / "assets" / "meteors.png"
SHEET_CELL = 80
ANGLES = 128
GRID_CELL = 72
NEXT_CELLS = [(1, 0), (-1, 1), (0, 1), (1, 1)]

# A mask, and the offset from its meteor's centre to its top left.
Turn = tuple[pygame.Mask, int, int]


def turns_of(sheet: pygame.Surface, kind: str, size: int) -> list[Turn]:
    row = 0 if kind == "A" else 4
    picture = sheet.subsurface(size * SHEET_CELL, row * SHEET_CELL, SHEET_CELL, SHEET_CELL)
    turns = []
    for step in range(ANGLES):
        turned = pygame.transform.rotate(picture, -360 * step / ANGLES)
        mask = pygame.mask.from_surface(turned.subsurface(turned.get_bounding_rect()))
        x, y = mask.centroid()
        turns.append((mask, -x, -y))
    return turns


@dataclass(slots=True)
class Rock:
    number: int
    at: pygame.Vector2
    velocity: pygame.Vector2
    angle: float
    spin: float
    mass: float
    turns: list[Turn]
    mask: pygame.Mask
    rect: pygame.Rect


class Pygame:
    def __init__(self, scene: Scene, turns: dict[tuple[str, int], list[Turn]]) -> None:
        self.side = scene.side
        # Each box is filed in its own cell and the eight round it, so a rock looks in one.
        self.boxes: dict[tuple[int, int], list[tuple[pygame.Rect, pygame.Mask]]] = {}
        for box in scene.boxes:
            rect = pygame.Rect(box.x, box.y, box.width, box.height)
            solid = pygame.Mask(rect.size, fill=True)
            for dx, dy in product((-1, 0, 1), repeat=2):
                cell = (rect.centerx // GRID_CELL + dx, rect.centery // GRID_CELL + dy)
                self.boxes.setdefault(cell, []).append((rect, solid))
        self.rocks = [
            Rock(
                number,
                pygame.Vector2(meteor.x, meteor.y),
                pygame.Vector2(meteor.vx, meteor.vy),
                meteor.angle,
                meteor.spin,
                meteor.mass,
                turns[meteor.kind, meteor.size],
                turns[meteor.kind, meteor.size][0][0],
                pygame.Rect(),
            )
            for number, meteor in enumerate(scene.meteors)
        ]

    def step(self) -> None:
        for rock in self.rocks:
            self.move(rock)
        for a, b in self.touching():
            between = b.at - a.at
            closing = (a.velocity - b.velocity).dot(between)
            if closing > 0:
                push = between * (2 * closing / between.length_squared() / (a.mass + b.mass))
                a.velocity -= push * b.mass
                b.velocity += push * a.mass

    def move(self, rock: Rock) -> None:
        rock.at += rock.velocity * TICK
        rock.angle += rock.spin * TICK
        rock.mask, left, top = rock.turns[round(rock.angle * ANGLES / math.tau) % ANGLES]
        rect = rock.rect = rock.mask.get_rect(topleft=(rock.at.x + left, rock.at.y + top))
        if rect.left < 0 or rect.right > self.side:
            rock.velocity.x = math.copysign(rock.velocity.x, -rect.left)
        if rect.top < 0 or rect.bottom > self.side:
            rock.velocity.y = math.copysign(rock.velocity.y, -rect.top)
        cell = (rect.centerx // GRID_CELL, rect.centery // GRID_CELL)
        for box, solid in self.boxes.get(cell, ()):
            if rect.colliderect(box) and rock.mask.overlap(solid, (box.x - rect.x, box.y - rect.y)):
                toward = box.center - rock.at
                if rock.velocity.dot(toward) > 0:
                    rock.velocity.reflect_ip(toward)

    def touching(self) -> Iterator[tuple[Rock, Rock]]:
        grid: dict[tuple[int, int], list[Rock]] = defaultdict(list)
        for rock in self.rocks:
            grid[rock.rect.centerx // GRID_CELL, rock.rect.centery // GRID_CELL].append(rock)
        for (x, y), rocks in grid.items():
            near = rocks + [
                rock for dx, dy in NEXT_CELLS for rock in grid.get((x + dx, y + dy), ())
            ]
            for place, a in enumerate(rocks):
                for b in near[place + 1 :]:
                    if a.rect.colliderect(b.rect) and a.mask.overlap(
                        b.mask, (b.rect.x - a.rect.x, b.rect.y - a.rect.y)
                    ):
                        yield a, b

    def energy(self) -> float:
        return sum(rock.mass * rock.velocity.length_squared() / 2 for rock in self.rocks)

    def positions(self) -> list[tuple[float, float]]:
        return [(rock.at.x, rock.at.y) for rock in self.rocks]

    def overlaps(self) -> set[tuple[int, int]]:
        return {(min(a.number, b.number), max(a.number, b.number)) for a, b in self.touching()}


if __name__ == "__main__":
    start = Scene.read(sys.argv[1])
    meteor_sheet = pygame.image.load(SHEET)
    used = {(meteor.kind, meteor.size) for meteor in start.meteors}
    shared = {key: turns_of(meteor_sheet, *key) for key in used}
    measure(lambda: Pygame(start, shared), start, int(sys.argv[4]))
