"""Many clients ask the page's server for mid-game hints, each again as soon as it is answered.

    python benchmarks/page_load.py [--seconds 60] [--clients 20] [--mixed]

It starts its own server, with no stored results, and reads that server's memory with `ps`.
With --mixed the rules vary too, and the questions are openings, which need the largest tables.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from random import Random
from statistics import median, quantiles
from time import monotonic, sleep
from typing import Any

from foregone import Bagels, Bulls, Jotto, Mastermind, Wordle
from foregone.ghost.rules import VARIANTS
from foregone.words import built_in_words

WORDS = built_in_words()
# Each code game, with the number of clues that its positions have.
CODE_GAMES = {
    "mastermind": (Mastermind(), 2),
    "bulls": (Bulls(), 3),
    "bagels": (Bagels(), 2),
    "wordle": (Wordle(), 2),
    "jotto": (Jotto(), 4),
}
SECRETS = {name: game.rules.codes("secret") for name, (game, _) in CODE_GAMES.items()}
GAMES = ("ghost", "hangman", *CODE_GAMES)


def position(name: str, luck: Random) -> dict[str, Any]:
    """Random moves against a random secret."""
    if name == "ghost":
        return {"position": [luck.choice(WORDS.by_length[8])[: luck.randint(1, 3)]]}
    if name == "hangman":
        secret, tried = luck.choice(WORDS.by_length[luck.randint(6, 9)]), luck.sample("etaoinsr", 5)
        return {
            "pattern": "".join(letter if letter in tried else "_" for letter in secret),
            "missed": "".join(letter for letter in tried if letter not in secret),
        }
    game, clues = CODE_GAMES[name]
    secret, *guesses = luck.sample(SECRETS[name], clues + 1)
    return {"position": [f"{guess}={game.score(guess, secret).reply}" for guess in guesses]}


def opening(name: str, luck: Random) -> dict[str, Any]:
    """The start of a game with random rules."""
    if name == "ghost":
        return {"variant": luck.choice(list(VARIANTS)), "min_length": luck.randint(3, 6)}
    if name == "hangman":
        return {
            "length": luck.randint(3, 12),
            "goal": luck.choice(["average", "wins", "worst", "duel"]),
        }
    if name in ("wordle", "jotto"):
        return {"length": luck.randint(4, 9), "consistent": luck.random() < 0.3}
    return {"length": luck.randint(3, 5), "symbols": luck.randint(6, 9)}


Draw = Callable[[str, Random], dict[str, Any]]


def ask(
    connection: HTTPConnection, name: str, luck: Random, draw: Draw = position
) -> tuple[float, str]:
    """The seconds that one hint took, and `proved`, `estimated` or what went wrong."""
    body, began = json.dumps(draw(name, luck)), monotonic()
    try:
        connection.request("POST", f"/api/{name}/hint", body, {"content-type": "application/json"})
        answer = json.load(connection.getresponse())
        outcome = answer.get("error") or ("proved" if answer["proved"] else "estimated")
    except (OSError, HTTPException, ValueError) as error:
        connection.close()
        outcome = repr(error)
    return monotonic() - began, outcome


def client(port: int, seed: int, until: float, draw: Draw) -> list[tuple[str, float, str]]:
    connection, luck, hints = HTTPConnection("127.0.0.1", port), Random(seed), []
    while monotonic() < until:
        name = luck.choice(GAMES)
        hints.append((name, *ask(connection, name, luck, draw)))
    return hints


def megabytes(process: int) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) // 1024


def load(
    port: int, process: int, clients: int, seconds: float, draw: Draw
) -> list[tuple[str, float, str]]:
    for name in GAMES:  # Compiling is no part of the measurement.
        ask(HTTPConnection("127.0.0.1", port), name, Random(name))
    began = monotonic()
    with ThreadPoolExecutor(clients) as pool:
        running = [
            pool.submit(client, port, seed, began + seconds, draw) for seed in range(clients)
        ]
        for tenth in range(11):
            sleep(max(began + tenth * seconds / 10 - monotonic(), 0))
            print(f"{monotonic() - began:5.0f} s {megabytes(process):5} MB", flush=True)
        return [hint for each in running for hint in each.result()]


def summarise(hints: list[tuple[str, float, str]]) -> int:
    groups = defaultdict(list)
    for name, seconds, outcome in hints:
        for group in (name, "all"):
            groups[group].append((1000 * seconds, outcome))
    print(f"\n{'game':<11}{'hints':>7}{'proved':>8}{'median ms':>11}{'95% ms':>8}")
    for name in (name for name in (*GAMES, "all") if len(groups[name]) > 1):
        times, outcomes = zip(*groups[name], strict=True)
        proved, slow = outcomes.count("proved") / len(times), quantiles(times, n=20)[-1]
        print(f"{name:<11}{len(times):>7}{proved:>8.1%}{median(times):>11.0f}{slow:>8.0f}")
    errors = Counter(outcome for *_, outcome in hints if outcome not in ("proved", "estimated"))
    print(f"\n{errors.total()} errors")
    for error, count in errors.most_common(5):
        print(f"{count:>7} {error}")
    return errors.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--mixed", action="store_true")
    chosen = parser.parse_args()
    command = [sys.executable, "-m", "foregone", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as results:
        environment = os.environ | {"FOREGONE_RESULTS": results}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
            try:
                port = int(re.findall(rb":(\d+)/", server.stdout.readline())[0])
                draw = opening if chosen.mixed else position
                hints = load(port, server.pid, chosen.clients, chosen.seconds, draw)
            finally:
                server.send_signal(signal.SIGINT)
    sys.exit(1 if summarise(hints) else 0)


if __name__ == "__main__":
    main()
