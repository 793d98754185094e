"""Fails if a translation is unfinished, empty, or has other placeholders than its source, or if the
sentences for stones do not fit the catalogues. Usage: check.py CATALOGUE..."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

STONES = Path(__file__).parent / "stones"
X_OR_O = re.compile(r"\b[XO]\b(?!-ray)")

# Each message's source and disambiguation, with its finished forms.
Messages = list[tuple[tuple[str, str], list[str]]]


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%[1-9n]", text))


def messages(path: Path) -> Messages:
    found = []
    for message in ElementTree.parse(path).iter("message"):
        key = message.findtext("source", ""), message.findtext("comment", "")
        for translation in message.iter("translation"):
            forms = translation.findall("numerusform") or [translation]
            found.append((key, ["" if translation.get("type") else form.text or ""
                                for form in forms]))
    return found


def faults(path: Path) -> Iterator[str]:
    for (source, _), forms in messages(path):
        if not all(forms):
            yield f"{path}: unfinished: {source}"
        elif any(placeholders(form) != placeholders(source) for form in forms):
            yield f"{path}: other placeholders: {source}"


def faults_of_stones(path: Path, usual: Messages) -> Iterator[str]:
    yield from faults(path)
    reworded = dict(messages(path))
    lines = (STONES / "x_and_o.txt").read_text(encoding="utf-8").splitlines()
    kept = tuple(line for line in lines if line and not line.startswith("#"))
    for start in kept:
        if not any(source.startswith(start) for (source, _), _ in usual):
            yield f"x_and_o.txt: no longer used: {start}"
    for source, _ in reworded.keys() - dict(usual).keys():
        yield f"{path}: no longer used: {source}"
    for key, forms in usual:
        source = key[0]
        if X_OR_O.search(source) and not source.startswith(kept):
            if any(map(X_OR_O.search, reworded.get(key, forms))):
                yield f"{path}: still says X or O: {source}"


def all_faults(paths: list[Path]) -> Iterator[str]:
    usual = {path.stem.split("_")[-1]: messages(path) for path in paths}
    # The English catalogue holds only plurals, so its other sentences are the sources.
    usual["en"] = [(key, [key[0]]) for known in usual.values() for key, _ in known]
    for path in paths:
        yield from faults(path)
    for language, known in usual.items():
        yield from faults_of_stones(STONES / f"stones_{language}.ts", known)


if __name__ == "__main__":
    sys.exit("\n".join(dict.fromkeys(all_faults([Path(name) for name in sys.argv[1:]]))) or 0)
