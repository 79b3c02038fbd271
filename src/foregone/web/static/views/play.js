// A game against the computer.

import { read, remember } from "../address.js";
import { coachPanel } from "../coach.js";
import { button, h, plural, redraw } from "../dom.js";
import { NO_MOVES } from "../page.js";
import { announce } from "../status.js";
import { offered } from "./fields.js";

export const play = {
  name: "Play",
  fields: (page) => offered(page, "play", ["pattern", "missed", "exclude", "time_limit"]),
  show: async (page) => draw(page, await page.ask("play"), { replace: true }),
};

function draw(page, match, how) {
  const { turns, seed, yours, asking, ending } = match;
  remember({ game: page.game.id, seed, turns }, how);
  const carryOn = (more) => page.move(async () => draw(page, await page.ask("play", more)));
  const send = (text) => carryOn(asking ? { turns: [...turns, text] } : { move: text });
  const isSetter = match.seat === "setter";
  const board = page.game.board({
    board: match.board,
    turns,
    yours,
    asking,
    replying: isSetter,
    send,
  });
  const coach = coachPanel(page, board);
  const length = match.board.length; // In Hangman the seed may have chosen it.
  const hint = () => coach.hint({ length });
  const canUndo = isSetter ? turns.length > 0 : yours.includes(true);

  const actions = h(
    "div.actions",
    {},
    h(
      "span.aside",
      {},
      !ending && match.board.secrets && `${plural(match.board.secrets, "secret")} possible`,
    ),
    button("Hint", () => page.move(hint), { disabled: Boolean(ending) || isSetter }),
    button("Undo", () => carryOn({ undo: true }), { disabled: !canUndo }),
    button("New game", () => page.change(NO_MOVES), { kind: ending ? "primary" : "" }),
  );
  const verdict = match.won ? "You win." : "The computer wins.";
  const outcome =
    ending && h(`p.outcome.${match.won ? "won" : ""}`, {}, h("b", {}, verdict), ` ${ending}`);
  const opening =
    isSetter &&
    !turns.length &&
    h(
      "p.notice.opening",
      {},
      `Think of a secret of length ${length}, and answer my guesses. The options change the rules.`,
    );
  const side = h("div.stack", {}, coach.node, settings(page, match, hint));
  redraw(
    page.stage,
    h("div.table", {}, h("section.card", {}, actions, opening, outcome, board.node), side),
  );
  page.board = board;
  page.describe(match.board.rules);
  announce(
    ending ? `${verdict} ${ending}` : [...turns.slice(-2), asking ?? "Your move"].join(". "),
  );

  if (ending) coach.review({ moves: turns, length }, yours);
  else if (read("values") && !isSetter) hint();
}

function settings(page, match, hint) {
  const segments = (title, choices, chosen, choose) =>
    h(
      "div.field",
      { role: "group", "aria-label": title },
      h("span", {}, title),
      h(
        "div.segments",
        {},
        choices.map((choice) =>
          button(choice, () => choose(choice), { "aria-pressed": choice === chosen }),
        ),
      ),
    );
  const tick = (name, title, choose) => {
    const onchange = (event) => choose(event.target.checked || null);
    const box = h("input", {
      type: "checkbox",
      checked: Boolean(read(name)),
      "data-key": name,
      onchange,
    });
    return h("label.tick", {}, box, h("span", {}, title));
  };
  const level = page.fields("play").level;
  const showValues = (values) => {
    if (!values || match.ending) return page.change({ values });
    remember({ values });
    page.move(hint);
  };
  return h(
    "section.card.settings",
    {},
    h("h2", {}, "This game"),
    segments("Your seat", match.seats, match.seat, (seat) =>
      page.change({ ...NO_MOVES, cheat: null, seat }),
    ),
    match.seat !== "guesser" &&
      segments("The computer's level", level.enum, read("level") ?? level.default, (level) =>
        page.change({ level }),
      ),
    match.can_cheat &&
      tick("cheat", "The computer cheats: it never picks a word", (cheat) =>
        page.change({ ...NO_MOVES, cheat }),
      ),
    match.seat !== "setter" && tick("values", "Show each move's value as I play", showValues),
  );
}
