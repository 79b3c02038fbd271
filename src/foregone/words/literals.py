"""Source code, whose words are those in its string literals and no others."""

from __future__ import annotations

import re
from typing import Any

from foregone.words.lines import every_word

_SUFFIX = r"(?i)\.([cm]?[jt]sx?|py|rb|php|go|rs|java|kt|swift|dart|cs|[ch](pp)?|lua)(\.gz)?$"
_LONG = "|".join(f"{mark * 3}(?s:.*?){mark * 3}" for mark in "\"'")
_SHORT = "|".join(rf"(?<!\\){mark}(?:[^{mark}\\\n]|\\(?s:.))*+{mark}" for mark in "\"'")
_STRING = f"{_LONG}|`[^`]*+`|{_SHORT}"
# An array, perhaps within a call, or a string of several lines.
_ASSIGNED = r"""(?mx) ^(?:[^\n=,;\t"]{1,80}=|export\ default) \s*
    (?:(?:[\w.\ ]+\()?[\[{]\s*["'\[{] | `\w*\n | "{3} | '{3})"""
# Comments, docstrings and the names of modules are matched only to be passed over.
_TOKEN = rf"""(?mx)
    (?://|\#).* | /\*(?s:.*?)(?:\*/|\Z) | (?:\A\s*+|:\n\s*+)(?:{_LONG})
    | \b(?:import|from|require)\s*+\(?(?:\s*+(?:{_STRING}))+
    | (?:(?P<field>\b\w++|"\w++"|'\w++')\ *+:\s*+)?(?P<string>{_STRING})
      (?P<after>\s*+(?:\.\w+\(\))*\.split\b(?:\(\s*(?:{_STRING}))?|\ *:\s*+\[|\ *[:,]\ *-?[\d.]+)?
"""


def is_source(text: str, name: str) -> bool:
    named = re.search(_SUFFIX, name) and re.search(_STRING, text)
    return bool(named or re.search(_ASSIGNED, text[:5000]))


def only_literals(text: str) -> bool:
    """Whether this is a whole array that was printed by a program, perhaps in single quotes."""
    return bool(re.fullmatch(r"[^\w\"']*[\]}]", re.sub(rf"{_STRING}|[\d\s;]", "", text)))


def string_literals(text: str) -> list[Any]:
    """The strings, each with any number after it; or records, if they are in named fields."""
    strings: list[list[str]] = []
    records: list[dict[str, str]] = [{}]
    for token in re.finditer(_TOKEN, text):
        after = token["after"] or ""
        string, field = _unescaped(token["string"] or ""), (token["field"] or "").strip("\"'")
        # A key that opens an array only names it.
        if not string.strip(" ,\n") or after.endswith("["):
            continue
        if ".split" in after or "\n" in string:
            at_spaces = re.search(r"""split(\(\s*(' '|" "))?$""", after)
            strings += ([word] for word in (string.split() if at_spaces else every_word(string)))
        elif field:
            if field in records[-1]:
                records.append({})
            records[-1][field] = string
        else:
            strings.append([string, after.strip(" :,")])
    if len(records) > max(1, len(strings)):
        return records
    # In `"otter": "a swimmer"`, no field comes twice, and the fields are the words.
    if len(records[0]) > len(strings):
        strings += map(list, records[0].items())
    if len(strings) == 1:
        return every_word(strings[0][0])
    return [{"word": string, "value": "".join(more)} for string, *more in strings]


def _unescaped(literal: str) -> str:
    def character(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 16)) if escape[1] else re.sub("[nrt]", "\n", escape[2] or "")

    quote = 3 if re.fullmatch(_LONG, literal) else 1
    return re.sub(r"\\u([\da-fA-F]{4})|\\(.)|\\\n|\$\{[^{}]*\}", character, literal[quote:-quote])
