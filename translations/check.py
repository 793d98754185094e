"""Fails if a translation is unfinished, empty, or has other placeholders than its source."""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%[1-9n]", text))


def faults(path: str) -> Iterator[str]:
    for message in ElementTree.parse(path).iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            plurals = translation.findall("numerusform")
            forms = [form.text or "" for form in plurals or [translation]]
            if translation.get("type") or not all(forms):
                yield f"{path}: unfinished: {source}"
            elif any(placeholders(form) != placeholders(source) for form in forms):
                yield f"{path}: other placeholders: {source}"


if __name__ == "__main__":
    found = [fault for path in sys.argv[1:] for fault in faults(path)]
    sys.exit("\n".join(found) or 0)
