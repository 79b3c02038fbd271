// Calling the server.

import { withLabels } from "./schema.js";

export class Refused extends Error {
  constructor(status, facts) {
    const message = withLabels(facts.error);
    super(message[0].toUpperCase() + message.slice(1));
    Object.assign(this, { status, facts });
  }
}

const LINES = "application/x-ndjson";
const UNREACHABLE = { error: "the server does not answer. Is `foregone serve` still running?" };

/** POST a question or a file. `onProgress` hears a slow search's bounds as they narrow. */
export async function post(path, question, { signal, onProgress } = {}) {
  const isFile = question instanceof Blob;
  const type = isFile ? "application/octet-stream" : "application/json";
  const request = {
    method: "POST",
    headers: { "content-type": type, accept: `${LINES}, application/json` },
    body: isFile ? question : JSON.stringify(question),
    signal,
  };
  const { status, body } = await fetch(path, request)
    .then((response) => outcome(response, onProgress))
    .catch(() => ({ status: 0, body: UNREACHABLE }));
  signal?.throwIfAborted();
  if (status !== 200) throw new Refused(status, body);
  return body;
}

async function outcome(response, onProgress) {
  if (response.headers.get("content-type") !== LINES) {
    return { status: response.status, body: await response.json() };
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const { value, done } = await reader.read();
    if (done) throw new Error("the answer was cut short");
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.status) return line;
      onProgress?.(line);
    }
  }
}

export const stop = (search) => fetch(`/api/searches/${search}`, { method: "DELETE" });

export const wordLists = async () => (await (await fetch("/api/words")).json()).lists;
