"""The benchmark's table and plot."""

import os
import platform
import re
import statistics
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from matplotlib.figure import Figure

NAMES = {"starfall": "Starfall", "box2d": "Box2D", "pygame": "pygame-ce"}
COLOURS = {
    "starfall": "#d55e00",
    "rapier2d": "#0072b2",
    "box2d": "#009e73",
    "pymunk": "#cc79a7",
    "pygame": "#666666",
}
MARKERS = {"starfall": "*", "rapier2d": "o", "box2d": "s", "pymunk": "^", "pygame": "x"}


class Entrant(NamedTuple):
    engine: str
    shape: str
    setting: str

    @property
    def label(self) -> str:
        return f"{NAMES.get(self.engine, self.engine)}, {self.shape}, {self.setting}"


SIM = Entrant("starfall", "masks", "sim")
SIM_ON_TWO = Entrant("starfall", "masks", "sim on two threads")
BENCH = Entrant("starfall", "masks", "bench")
BENCH_EMPTY = Entrant("starfall", "masks", "bench with no posts")
# Our ratios are to the fastest peer of each kind.
RIVALS: dict[str, Callable[[Entrant], bool]] = {
    "octagons": lambda entrant: entrant.shape == "octagons" and entrant.setting == "default",
    "balls": lambda entrant: entrant.shape == "balls",
}


class Result(NamedTuple):
    ms_per_tick: float
    bytes_per_meteor: int
    energy_drift: float
    escapes: int
    stuck_pairs: int
    floor_ms_per_tick: float | None
    # Ours alone: by the clock, where `ms_per_tick` is processor time.
    clock_ms_per_tick: float | None

    @staticmethod
    def median(runs: "list[Result]") -> "Result":
        """The first run, which is the one judged for soundness, with the median of each time."""

        def middle(times: list[float | None]) -> float:
            return statistics.median(time or 0 for time in times)

        return runs[0]._replace(
            ms_per_tick=middle([run.ms_per_tick for run in runs]),
            floor_ms_per_tick=middle([run.floor_ms_per_tick for run in runs]),
            clock_ms_per_tick=middle([run.clock_ms_per_tick for run in runs]),
        )


Results = dict[Entrant, dict[int, Result]]


def processor() -> str:
    info = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{found[1] if found else platform.processor()}, {os.cpu_count()} cores"


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"


def drift(share: float) -> str:
    if share >= 10:
        return f"× {share + 1:,.0f}"  # noqa: RUF001
    return f"{share:+.1%}" if abs(share) >= 1e-3 else f"{share:+.5%}"


def table(head: list[str], rows: list[list[str]]) -> str:
    rule = ["---"] + ["--:"] * (len(head) - 1)
    return "\n".join("| " + " | ".join(cells) + " |" for cells in [head, rule, *rows])


def ratios(results: Results, counts: list[int]) -> list[list[str]]:
    def times(entrant: Entrant) -> dict[int, float]:
        return {count: run.ms_per_tick for count, run in results[entrant].items()}

    def fastest(kind: str) -> dict[int, float]:
        rivals = [times(entrant) for entrant in filter(RIVALS[kind], results)]
        return {count: min(rival[count] for rival in rivals) for count in rivals[0]}

    def row(name: str, over: dict[int, float], under: dict[int, float], digits: int) -> list[str]:
        shown = {count: f"{time / under[count]:.{digits}f}" for count, time in over.items()}
        return [name, *(shown.get(count, "") for count in counts)]

    clocks = {count: run.clock_ms_per_tick or 0 for count, run in results[SIM].items()}
    floors = {count: run.floor_ms_per_tick or 0 for count, run in results[BENCH].items()}
    sim, bench = times(SIM), times(BENCH)
    return [
        row("Fastest peer on octagons, at its defaults, over `sim`", fastest("octagons"), sim, 1),
        row("Fastest peer on balls, at any setting, over `sim`", fastest("balls"), sim, 1),
        row("`sim` over `bench`", sim, bench, 2),
        row("`sim` on one thread over two, by the clock", clocks, times(SIM_ON_TWO), 2),
        row("`bench` over the floor", bench, floors, 1),
    ]


def write_table(
    results: Results, file: Path, memory_count: int, soak_count: int, soak_ticks: int
) -> None:
    counts = list(next(iter(results.values())))
    heads = [f"{count:,}" for count in counts]
    times = [
        [entrant.label, *(figure(runs[it].ms_per_tick) if it in runs else "" for it in counts)]
        for entrant, runs in results.items()
    ]
    soundness = [
        [
            entrant.label,
            f"{runs[memory_count].bytes_per_meteor:,}",
            drift(runs[soak_count].energy_drift),
            str(runs[soak_count].escapes),
            str(runs[soak_count].stuck_pairs),
        ]
        for entrant, runs in results.items()
        if entrant not in (SIM, SIM_ON_TWO)
    ]
    sections = [
        "# Benchmark",
        f"Written by `python3 benches/peers/compare.py`, in one run on {processor()}.\n"
        "The scene is meteors among posts and a player, with exact bounces. `sim` is the game's "
        "whole tick, and `bench` the collision library's part.\n"
        "The peers are general engines, built for stacks and joints and not for a lossless gas.\n"
        "[performance.md](performance.md) has the scene, the method, and what they do that we "
        "do not.",
        "![Time a tick against the number of meteors](images/benchmark.png)",
        "## Ratios of time",
        table(["Meteors", *heads], ratios(results, counts)),
        "## Milliseconds a tick",
        table(["Meteors", *heads], times),
        "## Memory and soundness",
        f"Memory is at {memory_count:,} meteors. The rest is after {soak_ticks:,} ticks of "
        f"{soak_count:,}.",
        table(["", "Bytes a meteor", "Energy", "Escapes", "Stuck pairs"], soundness),
    ]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n\n".join(sections) + "\n", encoding="utf-8")


def write_plot(results: Results, file: Path) -> None:
    plot = Figure(figsize=(9.5, 5), layout="constrained")
    axes = plot.subplots()
    for entrant, runs in results.items():
        # Each peer as it comes.
        if entrant in (SIM, SIM_ON_TWO) or entrant.setting == "default":
            plain = entrant.shape != "balls" and entrant != SIM_ON_TWO
            axes.loglog(
                list(runs),
                [run.ms_per_tick for run in runs.values()],
                label=entrant.label,
                color=COLOURS[entrant.engine],
                marker=MARKERS[entrant.engine],
                linestyle="-" if plain else "--",
                linewidth=2.5 if entrant.engine == "starfall" else 1.2,
            )
    axes.axhline(1000 / 60, color="black", linestyle=":", label="A whole frame at 60 Hz")
    axes.set(xlabel="Meteors", ylabel="Milliseconds a tick (lower is better)")
    axes.grid(alpha=0.3)
    plot.legend(loc="outside right center", frameon=False)
    file.parent.mkdir(parents=True, exist_ok=True)
    plot.savefig(file, dpi=100)
