"""The benchmark's table and plot."""

import os
import platform
import re
import statistics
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
    ours, on_two = list(results.values())[:2]

    def fastest(count: int, shape: str, only_default: bool) -> float:
        return min(
            runs[count].ms_per_tick
            for entrant, runs in results.items()
            if entrant.shape == shape and (entrant.setting == "default" or not only_default)
        )

    def over_ours(name: str, times: list[float]) -> list[str]:
        pairs = zip(times, counts, strict=True)
        return [name, *(f"{time / ours[count].ms_per_tick:.1f}" for time, count in pairs)]

    one = [ours[count].ms_per_tick for count in counts]
    clocks = [ours[count].clock_ms_per_tick or 0 for count in counts]
    floors = [ours[count].floor_ms_per_tick or 0 for count in counts]
    twos = [on_two[count].ms_per_tick for count in counts]
    return [
        over_ours(
            "Fastest peer on octagons, at its defaults, over ours",
            [fastest(count, "octagons", True) for count in counts],
        ),
        over_ours(
            "Fastest peer on balls, at any setting, over ours",
            [fastest(count, "balls", False) for count in counts],
        ),
        [
            "Ours on one thread over two, by the clock",
            *(f"{a / b:.2f}" for a, b in zip(clocks, twos, strict=True)),
        ],
        ["Ours over the floor", *(f"{a / b:.1f}" for a, b in zip(clocks, floors, strict=True))],
        [
            "Ours over ours at a tenth of the count",
            "",
            *(f"{a / b:.1f}" for a, b in zip(one[1:], one, strict=False)),
        ],
    ]


def write_table(results: Results, file: Path, soak_count: int, soak_ticks: int) -> None:
    counts = list(next(iter(results.values())))
    heads = [f"{count:,}" for count in counts]
    times = [
        [entrant.label, *(figure(runs[count].ms_per_tick) for count in counts)]
        for entrant, runs in results.items()
    ]
    soundness = [
        [
            entrant.label,
            f"{runs[counts[-1]].bytes_per_meteor:,}",
            drift(runs[soak_count].energy_drift),
            str(runs[soak_count].escapes),
            str(runs[soak_count].stuck_pairs),
        ]
        for entrant, runs in results.items()
    ]
    sections = [
        "# Benchmark",
        f"Written by `python3 benches/peers/compare.py`, in one run on {processor()}.\n"
        "The peers are general engines, built for stacks and joints and not for a lossless gas.\n"
        "[performance.md](performance.md) has the scene, the method, and what they do that we "
        "do not.",
        "![Time a tick against the number of meteors](images/benchmark.png)",
        "## Ratios of time",
        table(["Meteors", *heads], ratios(results, counts)),
        "## Milliseconds a tick",
        table(["Meteors", *heads], times),
        "## Memory and soundness",
        f"Memory is at {heads[-1]} meteors. The rest is after {soak_ticks:,} ticks of "
        f"{soak_count:,}.",
        table(["", "Bytes a meteor", "Energy", "Escapes", "Stuck pairs"], soundness),
    ]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n\n".join(sections) + "\n", encoding="utf-8")


def write_plot(results: Results, file: Path) -> None:
    plot = Figure(figsize=(9.5, 5), layout="constrained")
    axes = plot.subplots()
    for entrant, runs in results.items():
        if entrant.setting == "empty square":
            continue
        plain = entrant.setting in ("default", "one thread")
        # Each peer's two ends: octagons as they come, and balls at their fastest.
        if entrant.shape == "masks" or plain == (entrant.shape == "octagons"):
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
