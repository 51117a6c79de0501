// The page that submits: choosing data, uploading it, and showing how it is understood.

import { call, fetched, find, inTurns, make, showProblem, table } from "./shared.js";

const [form, drop] = [find("#run"), find("#drop")];
const SHEET = /\.(csv|tsv|xlsx)$/i;
let upload = null;
let inspections = 0;

const say = (text) => (find("#progress").textContent = text);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const lastPart = (path) => path.split("/").at(-1);

function guarded(action) {
  return async (event) => {
    showProblem(null);
    try {
      await action(event);
    } catch (error) {
      say("");
      showProblem(error);
    }
  };
}

async function filesOf(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...ends) => entry.file(...ends))]];
  const [reader, found] = [entry.createReader(), []];
  for (;;) {
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (!some.length) return found.flat();
    found.push(...(await Promise.all(some.map(filesOf))));
  }
}

async function forgetUpload() {
  const old = upload;
  [upload, form.hidden] = [null, true];
  if (old) await call("DELETE", `/api/uploads/${old}`).catch(() => {});
}

async function send(files) {
  const bytes = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (!files.length) throw Error("that holds no file");
  if (bytes > drop.dataset.mostBytes || files.length > drop.dataset.mostFiles) {
    throw Error("that is over the limit of an upload: put it in a folder that the server may read");
  }
  await forgetUpload();
  const ours = (upload = (await call("POST", "/api/uploads")).upload);
  let done = 0;
  await inTurns(files, 4, async ([name, body]) => {
    await fetched(`/api/uploads/${ours}?${new URLSearchParams({ name })}`, { method: "PUT", body });
    say(`Uploaded ${++done} of ${counted(files.length, "file")}`);
  });
  const names = files.map(([name]) => name);
  const tops = new Set(names.map((name) => name.split("/")[0]));
  const whole = tops.size === 1 ? [...tops][0] : "";
  const tables = names.filter((name) => SHEET.test(name) && name !== whole);
  await offer([[whole, whole || "all the files"], ...tables.map((name) => [name, `as listed in ${name}`])]);
}

async function offer(choices) {
  form.elements.path.replaceChildren(...choices.map(([value, text]) => new Option(text, value)));
  form.hidden = false;
  await inspect();
}

function request() {
  const { kind, path, model, base, name, unlabelled } = form.elements;
  const common = { kind: kind.value, upload, path: path.value };
  if (kind.value === "predict") return { ...common, model: model.value, labelled: !unlabelled.checked };
  return { ...common, base: base.value || null, model: name.value };
}

async function inspect() {
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.includes(form.elements.kind.value);
  }
  const ours = ++inspections;
  find("#start").disabled = true;
  find("#understood").replaceChildren();
  say("Reading the data…");
  const audit = await call("POST", "/api/inspections", request());
  if (ours !== inspections) return;
  say("");
  find("#understood").append(...understood(audit).filter(Boolean));
  find("#start").disabled = false;
  if (!form.contains(document.activeElement)) find("#start").focus();
}

function understood(audit) {
  const sizes = [counted(audit.patients, "patient"), counted(audit.volumes, "volume"), counted(audit.scans.total, "scan")];
  const classes = Object.entries(audit.by_class).map(([name, n]) => [name, n.patients, n.volumes, n.scans]);
  const volumes = audit.listing.slice(0, 10).map((v) => [v.volume, v.patient, v.label, v.eye, v.date, v.scans.length]);
  const unused = [
    ...audit.unreadable.map(({ scan, reason }) => [lastPart(scan), reason]),
    ...audit.skipped.files.map(({ file, reason }) => [file, reason]),
  ];
  return [
    make("h2", {}, `Understood as ${sizes.join(", ")}${classes.length ? "" : ", with no labels"}`),
    make("ul", {}, audit.findings.map(({ message }) => make("li", {}, message))),
    classes.length && table(["class", "patients", "volumes", "scans"], classes),
    table(["volume", "patient", "label", "eye", "date", "scans"], volumes),
    audit.volumes > volumes.length && make("p", { className: "quiet" }, `and ${audit.volumes - volumes.length} more`),
    unused.length && table(["not used", "why"], unused.slice(0, 20)),
  ];
}

async function browse(path, focus = true) {
  const listing = await call("GET", `/api/folders?${new URLSearchParams({ path })}`);
  const button = (text, action) => make("button", { type: "button", onclick: guarded(action) }, text);
  const use = (chosen) => () => forgetUpload().then(() => offer([[chosen, chosen]]));
  const entries = [
    listing.path && button("↑ up", () => browse(listing.parent ?? "")),
    ...listing.folders.map((each) => button(`${listing.path ? lastPart(each) : each}/`, () => browse(each))),
    ...listing.files.map((each) => button(lastPart(each), use(each))),
  ];
  find("#folders").replaceChildren(
    make("div", { className: "row" }, listing.path && [button("Use this folder", use(listing.path)), listing.path]),
    make("ul", {}, entries.filter(Boolean).map((entry) => make("li", {}, entry))),
  );
  if (focus) find("#folders button")?.focus();
}

for (const input of [find("#files"), find("#folder")]) {
  input.onchange = guarded(async () => {
    const files = [...input.files].map((file) => [file.webkitRelativePath || file.name, file]);
    await send(files).finally(() => (input.value = ""));
  });
}
document.ondragover = (event) => {
  event.preventDefault();
  drop.classList.add("over");
};
document.ondragleave = () => drop.classList.remove("over");
document.ondrop = guarded(async (event) => {
  event.preventDefault();
  drop.classList.remove("over");
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const parts = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  await send((await Promise.all(parts.map(([entry, file]) => (entry ? filesOf(entry) : [[file.name, file]])))).flat());
});
form.onchange = guarded((event) => ["name", "base"].includes(event.target.name) || inspect());
form.onsubmit = guarded(async (event) => {
  event.preventDefault();
  find("#start").disabled = true;
  say("Storing the data…");
  const { runs } = await call("POST", "/api/runs", request()).finally(() => (find("#start").disabled = false));
  location.assign(`/runs/${runs.at(-1)}`);
});
if (find("#folders")) guarded(() => browse("", false))();
