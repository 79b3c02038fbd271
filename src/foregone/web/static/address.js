// The address holds all the page's state: the game, the view, the options and the moves.

export const read = (name) => new URLSearchParams(location.search).get(name);

export const readList = (name) => read(name)?.split(" ") ?? [];

/** The present address with some changes. Nothing, or an empty list, removes a name. */
export function changed(changes, from = location.search) {
  const query = new URLSearchParams(from);
  for (const [name, value] of Object.entries(changes)) {
    const text = Array.isArray(value) ? value.join(" ") : String(value ?? "");
    if (text) query.set(name, text);
    else query.delete(name);
  }
  return `/?${query}`.replaceAll("%2C", ",").replaceAll("%3D", "=");
}

export function remember(changes, { replace = false } = {}) {
  const address = changed(changes);
  const isNew = !replace && address !== `/${location.search}`;
  history[isNew ? "pushState" : "replaceState"](null, "", address);
}
