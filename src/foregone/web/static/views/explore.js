// Solving a game, and walking its strategy one reply at a time.

import { readList, remember } from "../address.js";
import { drawClue } from "../boards/code.js";
import { tiles, word } from "../boards/pieces.js";
import { h, plural, redraw } from "../dom.js";
import { bar, report } from "../report.js";
import { offered } from "./fields.js";

export const explore = { name: "Explore", optionsOpen: true, fields, show };

function fields(page) {
  const { position } = page.fields("solve");
  const clues = position && {
    position: { ...position, title: "Clues so far", examples: ["GUESS=REPLY"] },
  };
  return { ...offered(page, "solve"), ...clues };
}

async function show(page) {
  const note = "Solving. If you stop the search, you get the best strategy found so far.";
  redraw(page.stage, h("p.card.aside.thinking", {}, note));
  const board = page.game.hasClues && (await page.ask("board"));
  const solution = await page.ask("solve", { tree: true, ...page.settleLength() });
  const tree = h(
    "section.card.tree",
    { tabindex: -1 },
    solution.no_tree && h("p.aside", {}, solution.no_tree),
  );
  const summary = h("section.card", {}, h("h2", {}, "Solution"), report(solution.report));
  redraw(page.stage, h("div.table.wide", {}, summary, tree));
  page.describe(solution.rules ?? "");

  async function walk(path) {
    const node = await page.post(`/api/trees/${solution.tree}`, { path });
    remember({ path });
    redraw(
      tree,
      drawNode(node, path, pieces(page.game, board), (to) => page.move(() => walk(to))),
    );
  }
  if (!solution.tree) return;
  // A search that was cut short may have found another strategy than the address was made for.
  await page.attempt(
    () => walk(readList("path")),
    () => page.attempt(() => walk([])),
  );
}

/** How a game's moves, and the replies to them, are drawn. */
function pieces(game, board) {
  if (board) {
    const clue = (move, reply) => drawClue(board, move, reply);
    return { move: (move) => clue(move, null), reply: clue };
  }
  const isMiss = (reply) => game.id === "hangman" && /^(_+|no)$/.test(reply);
  return { move: tiles, reply: (move, reply) => word(isMiss(reply) ? `no ${move}` : reply) };
}

function drawNode({ line, branches }, path, draw, go) {
  const move = line.at(-1);
  const crumb = (label, depth) =>
    h(
      "li",
      {},
      h(
        "button.small",
        { type: "button", "data-key": `up ${depth}`, onclick: () => go(path.slice(0, depth)) },
        label,
      ),
    );
  const crumbs = ["Start", ...path.map((reply, depth) => draw.reply(line[depth], reply))].map(
    crumb,
  );
  const most = Math.max(...branches.map(({ positions }) => positions));
  const branch = ({ reply, move: next, positions }) =>
    h(
      "button.branch.small",
      { type: "button", onclick: () => go([...path, reply]) },
      draw.reply(move, reply),
      h("span.next", {}, next ? [h("small", {}, "then "), word(next)] : "…"),
      bar(positions / most),
      h("small", {}, plural(positions, "position")),
    );
  const last = "The strategy ends here: the game is settled.";
  return [
    h("h2", {}, "Strategy"),
    h("ol.crumbs", { "aria-label": "The line so far" }, crumbs),
    h(
      "div.now",
      {},
      move
        ? [h("span", {}, "Play"), draw.move(move)]
        : h("span", {}, branches.length ? "Another player moves." : "No move is left."),
    ),
    h(
      "p.aside",
      {},
      branches.length
        ? `${plural(branches.length, "reply leaves", "replies leave")} the game going. Choose one to follow it.`
        : last,
    ),
    h("div.branches", {}, branches.map(branch)),
  ];
}
