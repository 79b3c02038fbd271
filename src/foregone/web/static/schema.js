// The server's description of itself, from which every form is built.

export const spec = await (await fetch("/openapi.json")).json();

/** An operation's fields by name: those of its JSON body, and its parameters. */
export function fieldsOf(operation) {
  const model = operation.requestBody?.content["application/json"]?.schema.$ref.split("/").pop();
  const parameters = (operation.parameters ?? []).map(({ name, schema }) => [name, schema]);
  return { ...Object.fromEntries(parameters), ...spec.components.schemas[model]?.properties };
}

export const fieldsAt = (path) => fieldsOf(spec.paths[path].post);

export const typesOf = (field) =>
  (field.anyOf ?? [field]).map((kind) => kind.const ?? kind.type).filter((type) => type !== "null");

const titles = Object.fromEntries(
  Object.values(spec.paths)
    .flatMap((path) => Object.entries(fieldsOf(path.post ?? {})))
    .map(([name, field]) => [name, field.title]),
);

/** The server names an option as Python does, as in `goal="wins"`. The page shows its label. */
export const withLabels = (message) =>
  message.replace(/`(\w+)(?:=([^`]+))?`/g, (whole, name, value) => {
    if (!titles[name]) return whole;
    const setting = value ? ` set to ${value.replaceAll('"', "").toLowerCase()}` : "";
    return `“${titles[name]}”${setting}`;
  });

/** A field's value from its text. The server reads numbers itself, and names what is wrong. */
export function valueOf(field, text) {
  return typesOf(field).includes("array") ? text.split(/\s+/).filter(Boolean) : text;
}
