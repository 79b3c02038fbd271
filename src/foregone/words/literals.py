"""Source code, whose words are those in its string literals and no others."""

from __future__ import annotations

import re
from typing import Any

from foregone.words.lines import every_word

_SUFFIX = r"(?i)\.([cm]?[jt]sx?|py|rb|php|go|rs|java|kt|swift|dart|cs|[ch](pp)?|lua)(\.gz)?$"
_LONG = "|".join(f"{mark * 3}(?s:.*?){mark * 3}" for mark in "\"'")
_SHORT = "|".join(rf"(?<!\\){mark}(?:[^{mark}\\\n]++|\\.)*+{mark}" for mark in "\"'")
_STRING = f"{_LONG}|`[^`]*+`|{_SHORT}"
# An array, perhaps within a call, or a string of several lines; or an array as Python prints it.
_ASSIGNED = r"""(?mx) \A\s*+[\[{]\s*+' | ^(?:[^\n=,;\t"]{1,80}=|export\ default) \s*
    (?:(?:[\w.\ ]+\()?[\[{]\s*["'\[{] | `\w*\n | "{3} | '{3})"""
# Comments, docstrings and the names of modules are matched only to be passed over.
_TOKEN = rf"""(?x) (?://|\#).* | /\*(?s:.*?)(?:\*/|\Z) | (?:\A\s*+|:\n\s*+)(?:{_LONG})
    | \b(?:import|from|require)\s*+\(?(?:\s*+(?:{_STRING}))+ | split\(\s*+(?:{_STRING})
    | (\b\w++(?=:\s*+["'])|{_STRING}) (?:\ *+:\s*+({_STRING}|[-\d.e]++|[\[{{]))?"""


def is_source(text: str, name: str) -> bool:
    named = re.search(_SUFFIX, name) and re.search(_STRING, text)
    return bool(named or re.search(_ASSIGNED, text[:5000]))


def string_literals(text: str) -> Any:
    """The strings, as JSON would hold them: in an array, an object, or an array of objects."""
    tokens = re.findall(_TOKEN, text)
    strings = [_unescaped(string) for string, value in tokens if string and not value]
    # A key that opens an array only names it.
    pairs = [(_unescaped(key), _unescaped(value)) for key, value in tokens if value.strip("[")]
    if len(pairs) <= len(strings):
        if re.search(r"""\.split\(\s*(\)|' '|" ")""", text):
            return " ".join(strings).split()
        runs_on = len(strings) == 1 or ".split(" in text or "\n" in "".join(strings)
        return every_word("\n".join(strings)).split("\n") if runs_on else strings
    records: list[dict[str, str]] = [{}]
    for key, value in pairs:
        if key in records[-1]:
            records.append({})
        records[-1][key] = value
    return records if len(records) > 1 else records[0]


def _unescaped(literal: str) -> str:
    def character(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 16)) if escape[1] else re.sub("[nrt]", "\n", escape[2] or "")

    text = literal.strip(literal[0]) if literal[0] in "\"'`" else literal
    return re.sub(r"\\u([\da-fA-F]{4})|\\(.)|\\\n", character, text) if "\\" in text else text
