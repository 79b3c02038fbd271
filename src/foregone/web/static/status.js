// What floats over the page: a refusal, and a search's progress.

import { stop } from "./api.js";
import { byId, decimal, number } from "./dom.js";

let widest = null; // The first bounds that had both ends. The bar shows how far they have closed.

export function showAlert(text = "") {
  byId("alert").textContent = text;
}

/** For a screen reader, which does not notice that a board was drawn again. */
export function announce(text) {
  byId("spoken").textContent = text;
}

export function showProgress({ search, seconds, bounds }) {
  const [low, high] = bounds;
  const sides = [low && `at least ${decimal(low)}`, high && `at most ${decimal(high)}`];
  byId("elapsed").textContent = `Searching, ${Math.floor(seconds)} s`;
  byId("bounds").textContent = sides.filter(Boolean).join(", ") || "no bounds yet";
  byId("stop").onclick = () => stop(search);
  if (low && high && low !== high) widest ??= bounds.map(number);
  const share = (end) => (100 * (number(end) - widest[0])) / (widest[1] - widest[0]);
  const [left, right] = widest && low && high ? [share(low), 100 - share(high)] : [0, 0];
  byId("gap").style.inset = `0 ${Math.max(right, 0)}% 0 ${Math.max(left, 0)}%`;
  byId("progress").hidden = false;
}

export function hideProgress() {
  widest = null;
  byId("progress").hidden = true;
}
