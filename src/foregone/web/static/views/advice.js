// Advice on a game that is being played somewhere else.

import { read, readList, remember } from "../address.js";
import { Refused } from "../api.js";
import { coachPanel } from "../coach.js";
import { button, h, redraw } from "../dom.js";
import { form } from "../form.js";
import { offered } from "./fields.js";

export const advice = {
  name: "Advice",
  fields: (page) => offered(page, "hint", ["pattern", "missed"]),
  show: (page) => setUp(page, readList("turns"), { replace: true }),
};

/** Clues go as one position, so that a contradiction is explained with all of them in view. */
function positionOf(page, turns) {
  return page.game.hasClues ? { position: turns, turns: [] } : { turns, ...page.settleLength() };
}

async function setUp(page, typed, how) {
  const shown = await page.ask("board", positionOf(page, typed));
  const turns = shown.clues ?? typed;
  remember({ turns }, how);

  // Take the first list of turns that the rules allow.
  const rewrite = (...attempts) =>
    page.move(async () => {
      for (const attempt of attempts) {
        try {
          return await setUp(page, attempt);
        } catch (error) {
          if (!(error instanceof Refused) || attempt === attempts.at(-1)) throw error;
        }
      }
    });
  const send = (turn) => rewrite([...turns, turn]);
  const board = page.game.board({ board: shown, turns, replying: true, send, rewrite });
  const coach = coachPanel(page, board);
  // A review begins at the first move, which a typed fragment has passed.
  const canReview = turns.length > 0 && !read("position");
  const review = () => coach.review({ moves: turns, ...page.settleLength() });
  const hint = () => coach.hint(positionOf(page, turns), mend);

  function mend({ facts: { suspects = [], mistyped, would_fit: reply } }) {
    board.suspect?.(suspects);
    if (!mistyped) return null;
    const mended = turns.with(mistyped - 1, `${turns[mistyped - 1].split("=")[0]}=${reply}`);
    return button(`Change clue ${mistyped} to ${reply}`, () => rewrite(mended), {
      kind: "primary",
    });
  }

  const actions = h(
    "div.actions",
    {},
    h("span"),
    button("Hint", () => page.move(hint), { disabled: Boolean(shown.ending) }),
    button("Review", () => page.move(review), { disabled: !canReview }),
    button("Undo", () => rewrite(turns.slice(0, -1)), { disabled: !turns.length }),
    button("Clear", () =>
      page.change({ turns: null, position: null, pattern: null, missed: null }),
    ),
  );
  const outcome = shown.ending && h("p.outcome", {}, shown.ending);
  const side = h("div.stack", {}, startForm(page), coach.node);
  redraw(page.stage, h("div.table", {}, h("section.card", {}, actions, outcome, board.node), side));
  page.board = board;
  page.describe(shown.rules);
  if (!shown.ending) hint();
  else if (canReview) review();
}

function startForm(page) {
  if (!page.game.start) return null;
  const known = page.fields("hint");
  const entries = Object.entries(page.game.start).map(([name, more]) => [
    name,
    { ...known[name], ...more },
  ]);
  // A pattern has a length of its own.
  const write = (name, text) =>
    page.change({ [name]: text, turns: null, ...(name === "pattern" && { length: null }) });
  return h("section.card.start", {}, form(Object.fromEntries(entries), read, write));
}
