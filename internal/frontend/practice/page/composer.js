import { byId, make } from "./dom.js";
import { ask, url } from "./session.js";

const line = byId("line");
const list = byId("suggestions");
const file = byId("file");

let suggestions = [];
let selected = -1;
let latest = 0;

// startComposer runs the command box. send reports whether the command was accepted.
export function startComposer(send) {
  line.value = sessionStorage.draft ?? "";
  line.addEventListener("input", changed);
  line.addEventListener("click", changed);
  line.addEventListener("blur", close);
  line.addEventListener("keydown", steer);
  byId("attach").addEventListener("click", () => file.click());
  byId("attached").addEventListener("click", detach);
  file.addEventListener("change", () => {
    showAttachment();
    line.focus();
  });
  byId("composer").addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = line.value;
    close();
    // A refused command stays in the box, to be corrected.
    if (!typed.trim() || !(await send(typed, file.files[0]))) return;
    sessionStorage.previous = typed;
    if (line.value === typed) line.value = sessionStorage.draft = "";
    detach();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea") || byId("form").open) return;
    line.focus();
  });
}

function detach() {
  file.value = "";
  showAttachment();
}

function showAttachment() {
  byId("attached").hidden = !file.files.length;
  byId("attached").textContent = `${file.files[0]?.name ?? ""} ×`;
}

async function changed() {
  sessionStorage.draft = line.value;
  const asked = ++latest;
  const found = await ask(url("suggestions"), { line: line.value }).catch(() => []);
  if (asked === latest) show(found);
}

function close() {
  latest++;
  show([]);
}

function show(found) {
  suggestions = found;
  list.replaceChildren(...found.map((suggestion, i) =>
    make("li", {
      id: `suggestion-${i}`,
      role: "option",
      mousedown: (event) => event.preventDefault(), // keeps the focus in the box
      click: () => accept(suggestion),
    }, make("strong", {}, suggestion.label), make("span", {}, suggestion.note))));
  list.hidden = !found.length;
  line.setAttribute("aria-expanded", found.length > 0);
  select(-1);
}

function select(index) {
  selected = index;
  [...list.children].forEach((item, i) => item.setAttribute("aria-selected", i === index));
  line.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  list.children[index]?.scrollIntoView({ block: "nearest" });
}

function accept(suggestion) {
  line.value = suggestion.line;
  if (suggestion.file) file.click();
  close();
  changed();
}

function steer(event) {
  if (event.isComposing) return; // these keys belong to the input method
  const count = suggestions.length;
  if (event.key === "ArrowUp" && !line.value) line.value = sessionStorage.previous ?? "";
  else if (!count) return;
  else if (event.key === "ArrowDown") select((selected + 1) % count);
  else if (event.key === "ArrowUp") select((Math.max(selected, 0) + count - 1) % count);
  else if (event.key === "Escape") close();
  else if (event.key === "Tab" && !event.shiftKey) accept(suggestions[Math.max(selected, 0)]);
  else if (event.key === "Enter" && selected >= 0) accept(suggestions[selected]);
  else return;
  event.preventDefault();
}
