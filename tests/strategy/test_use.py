"""Following and drawing saved strategies."""

import json
from html.parser import HTMLParser

import pytest

from foregone import BadInput, Ghost, Hangman, Mastermind, draw

WORDS = ["batch", "catch", "hatch", "latch", "match", "patch", "crane", "slate", "shard"]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (Mastermind(3, 4), {"goal": "average"}),
        (Mastermind(3, 4), {"goal": "wins", "max_guesses": 3}),
        (Mastermind(3, 4), {"goal": "worst"}),
        (Hangman(WORDS), {"goal": "average"}),
        (Hangman(WORDS), {"goal": "wins", "lives": 2}),
        (Hangman(WORDS), {"goal": "duel"}),
        (Ghost(["beast", "bison", "cart"]), {}),
    ],
)
def test_a_hint_gives_the_strategys_move_and_value(game, options, tmp_path):
    solved = game.solve(save=tmp_path / "s.json", **options)
    (advice,) = game.hint(strategy=tmp_path / "s.json", **options).moves
    assert (advice.move, advice.value) == (solved.best, solved.value)


def test_play_follows_a_strategy_move_for_move(tmp_path):
    game = Mastermind(3, 4)
    node = game.solve(heuristic="knuth", first="111", save=tmp_path / "s.json").strategy
    match = game.play(seat="setter", strategy=tmp_path / "s.json")
    while not match.ending:
        assert match.asking == node.move
        reply = game.score(match.asking, "423").reply
        match, node = match.play(reply), node.branches.get(reply)
    assert "423 is found" in match.ending


def test_a_strategy_for_another_game_is_refused(tmp_path):
    Mastermind(3, 4).solve(save=tmp_path / "s.json")
    with pytest.raises(BadInput, match="another game"):
        Mastermind().hint(strategy=tmp_path / "s.json")


class Tags(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.seen = []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.seen.append(tag)


def test_a_drawing_has_every_move_and_keeps_text_as_text(tmp_path):
    path = tmp_path / "s.json"
    Mastermind(2, alphabet='<b>"\\').solve(save=path)
    content = json.loads(path.read_text())
    path.write_text(json.dumps(content | {"title": '<script>"x'}))
    page = Tags(draw(path).text).seen
    assert page.count("b") == len(content["strategy"])
    assert "script" not in page
    graph = draw(path, tmp_path / "s.dot")
    assert graph.text.count(" -> ") == len(content["strategy"]) - 1
    assert 'label="<script>\\"x"' in (tmp_path / "s.dot").read_text()
    assert draw(path, depth=1).nodes == 1


def test_a_drawing_never_replaces_its_strategy(tmp_path):
    Mastermind(2, 2).solve(save=tmp_path / "s.json")
    with pytest.raises(BadInput, match="replace"):
        draw(tmp_path / "s.json", tmp_path / "s.json")
