"""Times Starfall beside its peers on one scene, and writes the table and plot that docs/ shows."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from engine import TIMED, WARM_UP, Scene
from report import (
    BENCH,
    BENCH_EMPTY,
    RIVALS,
    SIM,
    SIM_ON_TWO,
    Entrant,
    Result,
    Results,
    write_plot,
    write_table,
)
from scene_map import write_map

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# How many times each count is run.
TURNS = {100: 7, 1_000: 7, 10_000: 5, 100_000: 3}
# Soundness is judged on a long run at this count.
SOAK_COUNT = 1_000
SOAK_TICKS = 3_600
# Above this count a peer's run takes half a minute or more, so only the headline is timed.
MOST_FOR_ALL = 10_000
RUST_SETTINGS = ["one-substep", "one-substep-no-ccd"]
LIGHTER_SETTINGS = {
    "rapier2d": RUST_SETTINGS,
    "box2d": RUST_SETTINGS,
    "pymunk": ["one-iteration", "one-iteration-hash"],
}
OURS = [SIM, SIM_ON_TWO, BENCH, BENCH_EMPTY]


def peers() -> list[Entrant]:
    entrants = []
    for engine, lighter in LIGHTER_SETTINGS.items():
        entrants.append(Entrant(engine, "octagons", "default"))
        entrants += [Entrant(engine, "balls", setting) for setting in ["default", *lighter]]
    return [*entrants, Entrant("pygame", "masks", "default")]


def built(folder: Path) -> str:
    """Builds the crate in `folder`, and returns its program."""
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics"]
    lines = subprocess.check_output(command, cwd=folder, text=True).splitlines()
    return str(next(filter(None, (json.loads(line).get("executable") for line in lines))))


class Race:
    """One count of meteors."""

    def __init__(self, starfall: str, rust_peers: str, count: int, scratch: Path) -> None:
        self.starfall, self.rust_peers, self.count = starfall, rust_peers, count
        self.bench = [starfall, "bench", "--meteors", str(count)]
        self.scene, self.map = scratch / "scene.json", scratch / "scene.tmx"
        self.scene.write_bytes(subprocess.check_output([*self.bench, "--scene"]))
        write_map(Scene.read(str(self.scene)), self.map)

    def medians(self) -> dict[Entrant, Result]:
        """All run once. Then we and the fastest of each kind of rival go on, and take turns, so
        that a slow spell falls on all alike."""
        entrants = OURS + peers()
        if self.count > MOST_FOR_ALL:
            entrants = [SIM, SIM_ON_TWO, BENCH, *filter(RIVALS["octagons"], entrants)]
        runs = {entrant: [self.run(entrant, soak=self.count == SOAK_COUNT)] for entrant in entrants}
        finalists = [entrant for entrant in entrants if entrant in OURS]
        for is_rival in RIVALS.values():
            rivals = sorted(filter(is_rival, entrants), key=lambda it: runs[it][0].ms_per_tick)
            finalists += rivals[:1]
        for _ in range(TURNS[self.count] - 1):
            for entrant in finalists:
                runs[entrant].append(self.run(entrant))
        return {entrant: Result.median(runs[entrant]) for entrant in entrants}

    def run(self, entrant: Entrant, soak: bool = False) -> Result:
        print(f"{entrant.label:48} {self.count:>7,} ...", end="", flush=True, file=sys.stderr)
        ticks = str(SOAK_TICKS if soak else 0)
        if entrant in (SIM, SIM_ON_TWO):
            output = self.sim(threads=2 if entrant == SIM_ON_TWO else 1)
        elif entrant in OURS:
            flags = ["--empty"] if entrant == BENCH_EMPTY else []
            flags += ["--audit", ticks] if soak else []
            output = subprocess.check_output([*self.bench, "--json", *flags])
        elif entrant.engine in ("pymunk", "pygame"):
            script = HERE / f"with_{entrant.engine}.py"
            output = subprocess.check_output(
                [sys.executable, script, self.scene, *entrant[1:], ticks]
            )
        else:
            output = subprocess.check_output([self.rust_peers, self.scene, *entrant, ticks])
        report = json.loads(output)
        if entrant in OURS:
            report["clock_ms_per_tick"] = report["ms_per_tick"]
            # Processor time, as for the peers. It would count two threads twice.
            if entrant != SIM_ON_TWO:
                report["ms_per_tick"] = report["cpu_ms_per_tick"]
        print(f" {report['ms_per_tick']:.4f} ms", file=sys.stderr)
        return Result(*(report.get(field) for field in Result._fields))

    def sim(self, threads: int) -> bytes:
        """What `--time` prints."""
        command = [self.starfall, "sim", str(self.map), "--ticks", str(WARM_UP + TIMED), "--time"]
        environment = os.environ | {"RAYON_NUM_THREADS": str(threads)}
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
        if done.returncode or len(json.loads(done.stdout)["meteors"]) != self.count:
            sys.exit(f"sim did not run all the meteors: {done.stderr.decode()}")
        return done.stderr.splitlines()[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--docs", type=Path, default=ROOT / "docs", help="where to write")
    parser.add_argument("--starfall", help="a release build to use, instead of building one")
    parser.add_argument("--peers", help="the same for the Rust peers")
    arguments = parser.parse_args()
    starfall, rust_peers = arguments.starfall or built(ROOT), arguments.peers or built(HERE)
    results: Results = {}
    with tempfile.TemporaryDirectory() as scratch:
        # Count by count, so that figures to be compared are taken close together.
        for count in TURNS:
            race = Race(starfall, rust_peers, count, Path(scratch))
            for entrant, result in race.medians().items():
                results.setdefault(entrant, {})[count] = result
    table = arguments.docs / "benchmark.md"
    write_table(results, table, MOST_FOR_ALL, SOAK_COUNT, SOAK_TICKS)
    write_plot(results, arguments.docs / "images" / "benchmark.png")
    print(table.read_text())


if __name__ == "__main__":
    main()
