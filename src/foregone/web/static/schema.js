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

/** A field's value from its text. The server reads numbers itself, and names what is wrong. */
export function valueOf(field, text) {
  return field.type === "array" ? text.split(/\s+/).filter(Boolean) : text;
}
