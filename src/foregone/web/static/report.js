// A result's report: sentences and tables. A cell that is a number is a bar, from 0 to 1.

import { h } from "./dom.js";

export function report(blocks) {
  const draw = (block) =>
    block.kind === "table" ? table(block) : h(`p.${block.kind}`, {}, block.text);
  return h("div.report", {}, blocks.map(draw));
}

export const bar = (share) => h("span.bar", { style: `--share: ${share}` }, h("span"));

export function table({ title, columns, rows, numeric = [] }) {
  const cell = (tag) => (content, column) =>
    typeof content === "number"
      ? h("td.chart", {}, bar(content))
      : h(`${tag}.${numeric[column] ? "numeric" : ""}`, {}, content);
  const head = h("thead", {}, h("tr", {}, columns.map(cell("th"))));
  const body = h(
    "tbody",
    {},
    rows.map((row) => h("tr", {}, row.map(cell("td")))),
  );
  return h("div.scroll", {}, h("table", {}, title && h("caption", {}, title), head, body));
}
