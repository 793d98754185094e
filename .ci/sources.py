"""Compiles each source file alone, or runs clang-tidy on all. .ci/lint prepares and calls it."""

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
FILES_IN_A_UNIT = 128
# How many states the analyser explores from each function. Its own limit is 225,000, which almost
# every test would reach, since each assertion doubles the paths.
EFFORT = {"src": 20_000, "tests": 4_000}


@dataclass(frozen=True)
class Target:
    name: str
    folder: str
    compiler: str
    flags: tuple[str, ...]


def sources_by_target(paths: list[Path]) -> dict[Target, list[Path]]:
    """Our own files under the paths. One that several targets build is listed once."""
    found: dict[Path, Target] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        if file.is_relative_to(ROOT / "build") or not any(map(file.is_relative_to, paths)):
            continue
        words = shlex.split(entry["command"])
        output = words.index("-o")
        name = next(part for part in Path(words[output + 1]).parts if part.endswith(".dir"))
        folder = file.relative_to(ROOT).parts[0]
        found.setdefault(file, Target(name[:-4], folder, words[0], tuple(words[1:output])))
    targets = defaultdict(list)
    for file, target in sorted(found.items()):
        targets[target].append(file)
    return targets


def alone_commands(targets: dict[Target, list[Path]]) -> list[list[str]]:
    launcher = os.environ.get("CMAKE_CXX_COMPILER_LAUNCHER", "").split()
    return [[*launcher, target.compiler, *target.flags, "-fsyntax-only", str(file)]
            for target, files in targets.items() for file in files]


def with_benchmarks_as_one(targets: dict[Target, list[Path]]) -> dict[Target, list[Path]]:
    """Each benchmark is one short file, and would pay for all the headers by itself."""
    benchmarks = [target for target in targets if target.name.startswith("bench_")]
    joined = {target: files for target, files in targets.items() if target not in benchmarks}
    if benchmarks:
        flags = [flag for target in benchmarks for flag in target.flags]
        # Only a function that is really called main may end without a return.
        one = Target("benchmarks", "tests", benchmarks[0].compiler, (*flags, "-Wno-return-type"))
        joined[one] = [file for target in benchmarks for file in targets[target]]
    return joined


def unit_text(target: Target, files: list[Path]) -> str:
    if target.name != "benchmarks":
        return "".join(f'#include "{file}"\n' for file in files)
    # Their mains become overloads of one name, which .clang-tidy holds to the rules for main.
    return "".join(f"#define main(...) benchmarkMain(char (&)[{number}] __VA_OPT__(,) __VA_ARGS__)"
                   f'\n#include "{file}"\n#undef main\n' for number, file in enumerate(files, 1))


def tidy_commands(targets: dict[Target, list[Path]]) -> list[list[str]]:
    """Most of clang-tidy's time goes into Qt's and GoogleTest's headers, so files share a unit."""
    root = "".join("\\" + letter if letter in r"[]\.*^$+?(){}|" else letter for letter in str(ROOT))
    units = []
    for target, files in with_benchmarks_as_one(targets).items():
        count = -(-len(files) // FILES_IN_A_UNIT)
        units += [(target, files[index::count]) for index in range(count)]
    # The longest first, so that both cores end together.
    units.sort(key=lambda unit: -len(unit[1]))
    commands = []
    for number, (target, files) in enumerate(units):
        # The analyser follows included .cpp files only from a file with these words in its name.
        unit = BUILD / f"UnifiedSource-{number}-{target.name}.cpp"
        unit.write_text(unit_text(target, files))
        # It takes all that is handed to Qt for a leak. LeakSanitizer looks for those instead.
        uses_qt = "-DQT_CORE_LIB" in target.flags
        left_out = ["--checks=-clang-analyzer-cplusplus.NewDeleteLeaks"] if uses_qt else []
        commands.append([
            "clang-tidy", "--quiet", *left_out, f"--config-file={ROOT / '.clang-tidy'}",
            f"--header-filter=^{root}/(include|src|tests)/", str(unit), "--", *target.flags,
            "-fno-caret-diagnostics", "-Xclang", "-analyzer-config",
            "-Xclang", f"max-nodes={EFFORT[target.folder]}"])
    return commands


def passes(command: list[str]) -> bool:
    result = subprocess.run(command, cwd=BUILD, check=False, text=True, errors="replace",
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode != 0:
        print(result.stdout or f"Failed in silence: {shlex.join(command)}", flush=True)
    return result.returncode == 0


def main(stage: str, *paths: str) -> int:
    targets = sources_by_target([ROOT / path for path in paths] or [ROOT])
    if not targets:
        print("There is no source file there.", file=sys.stderr)
        return 2
    commands = {"alone": alone_commands, "tidy": tidy_commands}[stage](targets)
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        failures = list(pool.map(passes, commands)).count(False)
    print(f"{sum(map(len, targets.values()))} files; {failures} of {len(commands)} runs failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
