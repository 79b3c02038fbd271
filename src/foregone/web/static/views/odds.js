// The chance of each reply, under one scoring rule or two.

import { read } from "../address.js";
import { pins, tile } from "../boards/pieces.js";
import { h, number, redraw } from "../dom.js";
import { bar, report } from "../report.js";
import { offered } from "./fields.js";

const CHARTED = 24;

export const odds = { name: "Odds", optionsOpen: true, fields, show };

function fields(page) {
  const { scoring, guess, by_shape, explain, ...rules } = offered(page, "odds");
  const scorings = scoring && { scoring, versus: { title: "Compare with", enum: scoring.enum } };
  return { ...rules, ...scorings, guess: { ...guess, examples: ["random"] }, by_shape, explain };
}

async function show(page) {
  const scoring = page.fields("odds").scoring;
  const sides = [{ name: read("scoring") ?? scoring?.default, ...(await page.ask("odds")) }];
  const versus = scoring && read("versus");
  if (versus) sides.push({ name: versus, ...(await page.ask("odds", { scoring: versus })) });
  const column = (side, index) =>
    h(
      `section.card.series-${index}`,
      {},
      side.name && h("h2", {}, `${side.name} scoring`),
      report(side.report),
    );
  redraw(page.stage, h("div.stack", {}, chart(sides), h("div.columns", {}, sides.map(column))));
  page.describe(sides[0].rules);
}

function chart(sides) {
  const chance = (side, reply) => number(side.replies[reply] ?? "0");
  const peak = (reply) => Math.max(...sides.map((side) => chance(side, reply)));
  const replies = [...new Set(sides.flatMap((side) => Object.keys(side.replies)))];
  const likeliest = replies.toSorted((a, b) => peak(b) - peak(a)).slice(0, CHARTED);
  const isCut = replies.length > CHARTED;
  const charted = isCut
    ? likeliest
    : replies.sort(new Intl.Collator("en", { numeric: true }).compare);
  const row = (reply) => {
    const line = (side, index) =>
      h(
        `div.series-${index}`,
        {},
        bar(chance(side, reply) / peak(likeliest[0])),
        h("small", {}, `${Number((100 * chance(side, reply)).toPrecision(3))}%`),
      );
    const drawn = drawReply(reply, sides[0].name);
    return h("li", {}, h("span.reply", {}, drawn), h("div", {}, sides.map(line)));
  };
  const key = (side, index) => h(`span.series-${index}`, {}, bar(1), side.name);
  return h(
    "section.card",
    {},
    h("h2", {}, isCut ? `The ${CHARTED} likeliest replies` : "The chance of each reply"),
    sides.length > 1 && h("p.legend", {}, sides.map(key)),
    h("ol.bars", {}, charted.map(row)),
  );
}

/** Only the peg games name their scoring. */
function drawReply(reply, scoring) {
  if (scoring) return [pins(reply), h("small", {}, reply)];
  if (/\d/.test(reply)) return `${reply} in common`;
  return h(
    "span.tiles.small",
    {},
    [...reply].map((colour) => tile(colour, colour)),
  );
}
