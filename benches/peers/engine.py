"""What the Python peers share: the scene, and how an engine is measured."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import psutil

TICK = 1 / 60
WARM_UP = 60
TIMED = 120
STUCK_AFTER = 10


@dataclass(frozen=True)
class Meteor:
    x: float
    y: float
    vx: float
    vy: float
    angle: float
    spin: float
    mass: float
    inertia: float
    kind: str
    size: int
    area: float


@dataclass(frozen=True)
class Box:
    """A post, or the player."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Scene:
    side: float
    meteors: list[Meteor]
    boxes: list[Box]

    @staticmethod
    def read(file: str) -> "Scene":
        scene = json.loads(Path(file).read_text())
        meteors = [Meteor(**meteor) for meteor in scene["meteors"]]
        return Scene(scene["side"], meteors, [Box(**box) for box in scene["boxes"]])


class Engine(Protocol):
    def step(self) -> None: ...
    def energy(self) -> float: ...
    def positions(self) -> list[tuple[float, float]]: ...
    def overlaps(self) -> set[tuple[int, int]]: ...


def measure(build: Callable[[], Engine], scene: Scene, ticks: int) -> None:
    """Prints the same report as the Rust peers do."""
    before = psutil.Process().memory_info().rss
    engine = build()
    first_energy = engine.energy()

    def run(count: int) -> None:
        for _ in range(count):
            engine.step()

    run(WARM_UP)
    clock = time.process_time()
    run(TIMED)
    ms_per_tick = (time.process_time() - clock) * 1e3 / TIMED
    grown = psutil.Process().memory_info().rss - before

    run(max(1, ticks - WARM_UP - TIMED - STUCK_AFTER))
    stuck = engine.overlaps()
    for _ in range(STUCK_AFTER):
        engine.step()
        stuck = stuck and stuck & engine.overlaps()
    inside = sum(0 <= x < scene.side and 0 <= y < scene.side for x, y in engine.positions())
    report = {
        "ms_per_tick": ms_per_tick,
        "bytes_per_meteor": grown // len(scene.meteors),
        "energy_drift": engine.energy() / first_energy - 1,
        "escapes": len(scene.meteors) - inside,
        "stuck_pairs": len(stuck),
    }
    print(json.dumps(report))
