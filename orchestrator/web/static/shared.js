// Calling the API, and building elements. Text is only ever set as text.

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export async function fetched(path, options) {
  const reply = await fetch(path, options).catch(() => {
    throw new Refusal(0, "the server does not answer");
  });
  if (reply.ok) return reply;
  const problem = await reply.json().catch(() => ({ detail: reply.statusText }));
  const again = "you have been logged out: log in again in another tab, and go on here";
  throw new Refusal(reply.status, reply.status === 401 ? again : problem.detail);
}

export async function call(method, path, body) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetched(path, { method, ...(body && json) });
  return reply.status === 204 ? null : reply.json();
}

export const find = (selector) => document.querySelector(selector);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export function table(heading, rows) {
  const row = (cells, tag) => make("tr", {}, cells.map((cell) => make(tag, {}, cell)));
  return make("table", {}, heading && row(heading, "th"), rows.map((cells) => row(cells, "td")));
}

export function showProblem(error) {
  const text = error?.message ?? "";
  const sentence = text && `${text[0].toUpperCase()}${text.slice(1)}.`;
  Object.assign(find("#problem"), { textContent: sentence, hidden: !text });
}

// Does `work` for each item in order, a few at a time.
export async function inTurns(items, count, work) {
  const left = items[Symbol.iterator]();
  const worker = async () => {
    for (const item of left) await work(item);
  };
  await Promise.all(Array.from({ length: count }, worker));
}
