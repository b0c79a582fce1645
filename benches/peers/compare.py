"""Times Starfall beside its peers on one scene, and writes the table and plot that docs/ shows."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from report import Entrant, Result, Results, write_plot, write_table

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# How many times each count is run.
TURNS = {100: 7, 1_000: 7, 10_000: 7, 100_000: 3}
# Soundness is judged on a long run at this count.
SOAK_COUNT = 1_000
SOAK_TICKS = 3_600
# Every setting is timed at this count, and the fastest that loses no meteor goes on.
TUNING_COUNT = 10_000
RUST_SETTINGS = ["one-substep", "one-substep-no-ccd"]
TUNINGS = {
    "rapier2d": RUST_SETTINGS,
    "box2d": RUST_SETTINGS,
    "pymunk": ["one-iteration", "one-iteration-hash"],
}
OURS = Entrant("starfall", "masks", "one thread")
OURS_ON_TWO = Entrant("starfall", "masks", "two threads")
OURS_EMPTY = Entrant("starfall", "masks", "empty square")


def built(folder: Path) -> str:
    """Builds the crate in `folder`, and returns its program."""
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics"]
    lines = subprocess.check_output(command, cwd=folder, text=True).splitlines()
    return str(next(filter(None, (json.loads(line).get("executable") for line in lines))))


class Race:
    def __init__(self, scratch: Path) -> None:
        self.starfall, self.peers, self.scratch = built(ROOT), built(HERE), scratch

    def heat(self, entrants: list[Entrant], count: int) -> dict[Entrant, Result]:
        """Each entrant's median. They take turns, so a slow spell falls on all alike."""
        runs = {entrant: [self.run(entrant, count, soak=True)] for entrant in entrants}
        for _ in range(TURNS[count] - 1):
            for entrant in entrants:
                # pygame is in no ratio, and takes minutes at the largest count.
                if entrant.engine != "pygame":
                    runs[entrant].append(self.run(entrant, count))
        return {entrant: Result.median(runs[entrant]) for entrant in entrants}

    def run(self, entrant: Entrant, count: int, soak: bool = False) -> Result:
        print(f"{entrant.label:48} {count:>7,} ...", end="", flush=True, file=sys.stderr)
        ticks = str(SOAK_TICKS if soak and count == SOAK_COUNT else 0)
        if entrant.engine == "starfall":
            threads = "2" if entrant == OURS_ON_TWO else "1"
            command = [*self.bench(count), "--json", "--threads", threads, "--audit", ticks]
            command += ["--empty"] if entrant == OURS_EMPTY else []
        elif entrant.engine in ("pymunk", "pygame"):
            script = str(HERE / f"with_{entrant.engine}.py")
            command = [sys.executable, script, self.scene(count), *entrant[1:], ticks]
        else:
            command = [self.peers, self.scene(count), *entrant, ticks]
        report = json.loads(subprocess.check_output(command))
        if entrant.engine == "starfall":
            report["clock_ms_per_tick"] = report["ms_per_tick"]
            # Processor time, as for the peers. It would count two threads twice.
            if entrant != OURS_ON_TWO:
                report["ms_per_tick"] = report["cpu_ms_per_tick"]
        print(f" {report['ms_per_tick']:.3f} ms", file=sys.stderr)
        return Result(*(report.get(field) for field in Result._fields))

    def bench(self, count: int) -> list[str]:
        return [self.starfall, "bench", "--meteors", str(count)]

    def scene(self, count: int) -> str:
        file = self.scratch / f"{count}.json"
        if not file.exists():
            file.write_bytes(subprocess.check_output([*self.bench(count), "--scene"]))
        return os.fspath(file)

    def tuned(self, engine: str, shape: str) -> Entrant:
        """The fastest setting that keeps every meteor in, or the fastest if none does."""
        tried = [Entrant(engine, shape, setting) for setting in TUNINGS[engine]]
        sound = [one for one in tried if self.run(one, SOAK_COUNT, soak=True).escapes == 0]
        timed = self.heat(sound or tried, TUNING_COUNT)
        return min(timed, key=lambda entrant: timed[entrant].ms_per_tick)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--docs", type=Path, default=ROOT / "docs", help="where to write")
    docs = parser.parse_args().docs
    with tempfile.TemporaryDirectory() as scratch:
        race = Race(Path(scratch))
        entrants = [OURS, OURS_ON_TWO, OURS_EMPTY]
        for engine in TUNINGS:
            for shape in ("octagons", "balls"):
                entrants += [Entrant(engine, shape, "default"), race.tuned(engine, shape)]
        entrants.append(Entrant("pygame", "masks", "default"))
        # Count by count, so that figures to be compared are taken close together.
        results: Results = {entrant: {} for entrant in entrants}
        for count in TURNS:
            for entrant, result in race.heat(entrants, count).items():
                results[entrant][count] = result
    write_table(results, docs / "benchmark.md", SOAK_COUNT, SOAK_TICKS)
    write_plot(results, docs / "images" / "benchmark.png")
    print((docs / "benchmark.md").read_text())


if __name__ == "__main__":
    main()
