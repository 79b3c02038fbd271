// Ghost's crib sheet, ready to print.

import { button, h, redraw } from "../dom.js";
import { offered } from "./fields.js";

export const crib = {
  name: "Crib",
  optionsOpen: true,
  fields: (page) => offered(page, "crib"),
  show,
};

async function show(page) {
  const { html, rules } = await page.ask("crib");
  // The sheet is a document of its own, so that it prints alone. It may run no script.
  const sheet = h("iframe.sheet", {
    title: "Crib sheet",
    sandbox: "allow-same-origin allow-modals",
    srcdoc: html,
  });
  sheet.onload = () => {
    const root = sheet.contentDocument.documentElement;
    new ResizeObserver(() => (sheet.style.height = `${root.offsetHeight}px`)).observe(root);
  };
  const print = button("Print", () => sheet.contentWindow.print(), { kind: "primary" });
  const actions = h("div.actions", {}, h("h2", {}, "What the winner must know"), print);
  redraw(page.stage, h("section.card", {}, actions, sheet));
  page.describe(rules);
}
