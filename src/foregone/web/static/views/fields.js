// Which of a verb's fields a view offers as options.

// The board and its buttons set these.
const SET_ELSEWHERE = "position turns top move undo seed seat level cheat tree prizes".split(" ");

export function offered(page, verb, hidden = []) {
  const isOffered = ([name]) => !SET_ELSEWHERE.includes(name) && !hidden.includes(name);
  return Object.fromEntries(Object.entries(page.fields(verb)).filter(isOffered));
}
