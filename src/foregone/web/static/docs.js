// The API's reference, drawn from its OpenAPI description.

import { button, byId, h } from "./dom.js";
import { table } from "./report.js";
import { fieldsOf, spec, typesOf } from "./schema.js";
import "./theme.js";

const withCode = (text = "") =>
  text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));

function route({ path, method, operation }) {
  const row = ([name, field]) => [
    h("code", {}, name),
    field.enum?.join(", ") ?? typesOf(field).join(" or "),
    JSON.stringify(field.default) ?? "",
    h("span", {}, withCode(field.description)),
  ];
  const rows = Object.entries(fieldsOf(operation)).map(row);
  const takesJson = operation.requestBody?.content["application/json"];
  const canTry = !path.includes("{") && (takesJson || method === "GET");
  return h(
    "details.route",
    {},
    h(
      "summary",
      {},
      h("code", {}, h("b", {}, method), ` ${path}`),
      h("span.aside", {}, withCode(operation.description)),
    ),
    rows.length > 0 && table({ columns: ["Field", "Values", "Default", ""], rows }),
    canTry && trial(path, method),
  );
}

function trial(path, method) {
  const body =
    method === "POST" ? h("textarea", { "aria-label": "JSON body", rows: 2 }, "{}") : null;
  const output = h("pre");
  async function send() {
    const response = await fetch(path, {
      method,
      body: body?.value,
      headers: { "content-type": "application/json" },
    });
    output.textContent = `${response.status}\n${JSON.stringify(await response.json(), null, 2)}`;
  }
  return [h("div.entry", {}, body, button("Send", send, { kind: "primary" })), output];
}

const routes = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    path,
    method: method.toUpperCase(),
    operation,
  })),
);
byId("about").append(...withCode(spec.info.description));
for (const [tag, group] of Map.groupBy(routes, ({ operation }) => operation.tags[0])) {
  byId("routes").append(h("section.card", {}, h("h2", {}, tag), group.map(route)));
}
