// On every page: forms that send JSON to the API, live parts, and arrow keys in the worklist.

import { call, find, showProblem } from "./shared.js";

const AFTERWARDS = {
  reload: () => location.reload(),
  run: (reply) => location.assign(`/runs/${reply.runs.at(-1)}`),
  link: (reply) => location.assign(reply.link),
  show(reply, form) {
    const output = form.querySelector("output");
    output.value = reply?.token ?? (reply ? location.origin + reply.link : output.dataset.done);
  },
  unfiltered() {
    const url = new URL(location.pathname === "/verdicts" ? location.origin : location.href);
    for (const name of ["predicted", "marked", "names", "offset"]) url.searchParams.delete(name);
    url.hash = "";
    location.replace(url);
  },
};

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.api) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  const body = {};
  for (const [name, value] of new FormData(form, event.submitter)) {
    if (value) body[name] = form.querySelector(`[name=${name}][data-json]`) ? JSON.parse(value) : value;
  }
  form.ariaBusy = "true";
  try {
    showProblem(null);
    AFTERWARDS[form.dataset.then ?? "reload"](await call(...form.dataset.api.split(" "), body), form);
  } catch (error) {
    showProblem(error);
  } finally {
    form.ariaBusy = null;
  }
});

async function keepLive() {
  let shown = find("#live")?.outerHTML;
  while (find("#live")?.dataset.every) {
    await new Promise((wake) => setTimeout(wake, 1000 * find("#live").dataset.every));
    if (document.hidden || find("[aria-busy]")) continue;
    const text = await fetch(location.href).then((reply) => reply.text()).catch(() => "");
    const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("#live");
    if (!fresh) showProblem(Error("this page is out of date: the server is away, or you are logged out"));
    if (!fresh || fresh.outerHTML === shown) continue;
    const focused = document.activeElement.id;
    shown = fresh.outerHTML;
    showProblem(null);
    find("#live").replaceWith(fresh);
    document.getElementById(focused)?.focus();
  }
}

function moveInWorklist(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const links = [...document.querySelectorAll("#worklist a.open")];
  if (!step || !links.length || event.target.closest("form")) return;
  event.preventDefault();
  links[Math.max(links.indexOf(document.activeElement) + step, 0)]?.focus();
}

document.addEventListener("keydown", moveInWorklist);
keepLive();
