// Uploading a word list, and seeing how it was read.

import { changed } from "../address.js";
import { h, redraw } from "../dom.js";
import { form } from "../form.js";
import { report } from "../report.js";
import { fieldsAt, withLabels } from "../schema.js";

export const words = { name: "Word list", show };

function show(page) {
  const { name, affix_bytes, capitals, ...fields } = fieldsAt("/api/words");
  const reading = new URLSearchParams();
  const result = h("section.card.upload-result");
  const picker = h("input", { type: "file", multiple: true, onchange: upload });

  function upload() {
    const files = [...picker.files];
    const affixes = files.find((file) => /\.aff$/i.test(file.name));
    const lists = files.filter((file) => file !== affixes);
    const refuse = ({ message }) => redraw(result, h("p.refusal", { role: "alert" }, message));
    if (!files.length) return;
    if (lists.length !== 1)
      return refuse({ message: "Choose one list, or a .dic together with its .aff." });
    reading.set("name", lists[0].name);
    reading.set("affix_bytes", affixes?.size ?? 0);
    const body = new Blob([...lists, affixes ?? ""]);
    page.attempt(
      async () => redraw(result, summary(page, await page.post(`/api/words?${reading}`, body))),
      refuse,
    );
  }

  function write(option, text) {
    if (text) reading.set(option, text);
    else reading.delete(option);
    upload();
  }

  const about =
    "Plain text, CSV or JSON, gzipped or not; or a Hunspell .dic with its .aff. It stays on this computer.";
  const chooser = h(
    "section.card.stack",
    {},
    h("h2", {}, "Upload a list"),
    h("label.drop", {}, h("b", {}, "Choose a file of words"), h("span.aside", {}, about), picker),
    form({ capitals: { ...capitals, unset: "automatic" }, ...fields }, () => null, write),
  );
  redraw(page.stage, h("div.columns", {}, chooser, result));
}

function summary(page, list) {
  const use = (kind, field, label) =>
    h(`a.button.${kind}`, { href: changed({ view: "play", [field]: list.id }) }, label);
  return [
    h("h2", {}, "As it was read"),
    list.notice && h("p.notice", { role: "status" }, withLabels(list.notice)),
    h(
      "div.buttons",
      {},
      use("primary", "words", `Play ${page.game.name} with it`),
      page.fields("play").allowed && use("", "allowed", "Allow these as guesses"),
    ),
    report(list.report),
  ];
}
