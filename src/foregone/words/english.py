"""The built-in English list: SCOWL's en_US, as shipped with spylls, less what no game allows."""

from __future__ import annotations

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from foregone.files import cache_folder, recall, remember
from foregone.words import hunspell

_EXCLUDED = Path(__file__).with_name("excluded.txt")
_ROMAN = "m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})"
_ALSO_WORDS = ("mi", "mix", "xi")


@cache
def english() -> tuple[str, ...]:
    """The sorted words. They are expanded once, and then come from the user's cache."""
    spylls = find_spec("spylls")
    assert spylls and spylls.origin
    folder = Path(spylls.origin).parent / "hunspell" / "data" / "en"
    sources = (folder / "en_US.dic", folder / "en_US.aff", _EXCLUDED, __file__, hunspell.__file__)
    dic, aff, excluded, *code = (Path(source).read_bytes() for source in sources)

    path, recipe = cache_folder("lists") / "english.txt", b"".join([dic, aff, excluded, *code])
    words = recall(path, recipe)
    if words is None:
        words = "\n".join(_playable(dic, aff, excluded.decode())).encode()
        remember(path, words, recipe)
    return tuple(words.decode().split())


def _playable(dic: bytes, aff: bytes, excluded: str) -> list[str]:
    barred = set(re.sub("#.*", "", excluded).split())
    roman = re.compile(_ROMAN)
    forms = re.findall("(?m)^[a-z]+$", hunspell.expand(dic, aff, polite=True))
    return sorted(
        word
        for word in forms
        if word not in barred
        and not set(word).isdisjoint("aeiouy")
        and (word in _ALSO_WORDS or not roman.fullmatch(word))
    )
