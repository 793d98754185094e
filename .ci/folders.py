"""Fails if folders include one another in a circle. Usage: folders.py SOURCE_FOLDER"""

import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


def includes_by_folder(root: Path) -> dict[Path, dict[Path, str]]:
    """For each folder, the other folders that it includes, each with an example."""
    found: dict[Path, dict[Path, str]] = defaultdict(dict)
    for file in sorted([*root.rglob("*.h"), *root.rglob("*.cpp")]):
        for name in INCLUDE.findall(file.read_text(encoding="utf-8")):
            header = next((path.resolve() for path in (file.parent / name, root / name)
                           if path.is_file()), None)
            if header and header.parent != file.parent:
                found[file.parent].setdefault(header.parent,
                                              f"{file.relative_to(root)} includes {name}")
    return found


def main(folder: str) -> int:
    includes = includes_by_folder(Path(folder).resolve(strict=True))
    status = 0
    while True:
        try:
            TopologicalSorter(includes).prepare()
            return status
        except CycleError as error:
            status = 1
            circle = error.args[1][::-1]
            print("These folders include one another in a circle:")
            # The circle is taken out, so that the next one is found.
            for user, used in zip(circle, circle[1:]):
                print("   ", includes[user].pop(used))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
