"""The options of Ghost."""

from collections.abc import Iterable
from typing import Annotated, Literal

from foregone.options import FilePath, Option

Variant = Annotated[
    Literal["ghost", "superghost", "superduperghost", "xghost", "spook"],
    Option("Where a letter may go."),
]
MinLength = Annotated[
    int, Option("Shorter words are ignored.", least=1, most=64, label="Shortest word")
]
Players = Annotated[int, Option("From 2 to 8.", default=2, least=2, most=8)]
Fragment = Annotated[str, Option("The letters so far.", form="argument", metavar="[FRAGMENT]")]
Depth = Annotated[
    int, Option("How many of the opponent's turns to answer.", least=1, label="Turns covered")
]
Known = Annotated[
    FilePath | Iterable[str] | None,
    Option(
        "Win with only these words; the opponent may use any.",
        form="list",
        label="Words you know",
        example="all",
    ),
]
