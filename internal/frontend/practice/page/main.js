import { startComposer } from "./composer.js";
import { byId, make } from "./dom.js";
import { showForm } from "./form.js";
import { focusControls, scrollToNewest, showMessages } from "./messages.js";
import { ask, attachment, session, url } from "./session.js";

const pollEvery = 1000;

let channel = { revision: -1, seats: [], messages: [] };
let maxUpload = 0;
let unfinished = false;
let refreshes = 0;
let busy = false;
let offline = false;

function trouble(words) {
  byId("trouble").hidden = !words;
  byId("trouble").textContent = words ?? "";
}

// work runs one thing at a time, so that a double click counts once. It returns nothing if it failed.
async function work(job) {
  if (busy) return undefined;
  document.body.ariaBusy = busy = true;
  try {
    trouble();
    return await job();
  } catch (error) {
    return trouble(error.message);
  } finally {
    document.body.ariaBusy = busy = false;
  }
}

async function loadPage() {
  const page = await ask(url("page"));
  session.words = page.words;
  maxUpload = page.maxUpload;
  session.set("lang", page.lang);
  document.documentElement.lang = page.lang;
  document.title = page.words.title;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = page.words[element.dataset.word];
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = page.words[element.dataset.label];
  byId("line").placeholder = page.words.command;
  unfinished = page.open;
  byId("resume").hidden = !page.saved;
  byId("saved").textContent = page.saved ?? "";
  byId("games").replaceChildren(...(page.games ?? []).flatMap((game) => [
    make("h3", {}, game.name),
    make("div", { class: "samples" }, game.samples.map(sampleCard)),
  ]));
  await refresh();
}

// mayLeave asks before an unfinished battle is left behind.
function mayLeave() {
  const dialog = byId("leave");
  if (!unfinished) return true;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "leave")));
}

// enterChannel leaves the start page for the seat of a player who is up, if there is one.
async function enterChannel() {
  await refresh();
  showScreen("channel");
  await followAwaited();
  focusControls();
}

function sampleCard(sample) {
  const open = async () => (await mayLeave()) && work(async () => {
    await ask(url("samples"), { sample: sample.id, auto: byId("auto").checked });
    await enterChannel();
  });
  return make("button", { class: "sample", "data-id": sample.id, click: open },
    make("strong", {}, sample.name),
    make("span", { class: "about" }, sample.about),
    make("span", { class: "party" }, (sample.party ?? []).map((name) => make("span", {}, name))));
}

function showScreen(name) {
  session.set("screen", name);
  byId("lobby").hidden = name === "channel";
  byId("channel").hidden = byId("to-lobby").hidden = name !== "channel";
}

async function refresh(extra) {
  const asked = ++refreshes;
  const fresh = await ask(url("channel", extra));
  // A late answer may be for the seat that was just left.
  if (!fresh || asked !== refreshes) return;
  channel = fresh;
  session.set("seat", channel.seat);
  showSeats();
  showMessages(channel.messages, (pressed) => act("presses", pressed));
}

const present = () => channel.seats.find((seat) => seat.id === channel.seat);

function showSeats() {
  const focused = byId("seats").contains(document.activeElement);
  byId("seats").replaceChildren(...channel.seats.map((seat, i) =>
    make("button", {
      class: "seat",
      "data-id": seat.id,
      "aria-pressed": String(seat.id === channel.seat),
      "aria-keyshortcuts": i < 9 && `Alt+${i + 1}`,
      click: () => work(() => sit(seat)),
    },
    make("span", { class: "avatar", "aria-hidden": "true" }, seat.id.slice(0, 2)),
    make("span", { class: "name" }, seat.name),
    seat.awaited && make("span", { class: "awaited" }, session.words.awaited))));
  const taken = byId("seats").querySelector('[aria-pressed="true"]');
  taken.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (focused) taken.focus();
  const up = !present().awaited && channel.seats.find((seat) => seat.awaited);
  byId("to-seat").hidden = !up;
  byId("to-seat").textContent = up ? session.words.toSeat + up.name : "";
  byId("to-seat").onclick = () => work(() => sit(up).then(focusControls));
}

async function sit(seat) {
  session.set("seat", seat.id);
  await refresh();
  scrollToNewest();
}

// followAwaited never leads to the GM's seat, whose secrets a player has not asked to see.
async function followAwaited() {
  const up = channel.seats.find((seat) => seat.awaited && !seat.gm);
  if (byId("follow").checked && up && !present().awaited) await sit(up);
}

// act does one thing as the present seat, and returns its outcome.
function act(path, body) {
  return work(async () => {
    const outcome = await ask(url(path), body);
    await refresh();
    if (outcome.moved && !present().gm) await followAwaited();
    scrollToNewest();
    if (path !== "commands") focusControls();
    if (outcome.form) {
      showForm(outcome.form, channel.seats, maxUpload, (filled) => act("forms", filled));
    }
    return outcome;
  });
}

// poll brings in what other tabs did, and the results of slow commands.
async function poll() {
  if (!busy && !document.hidden) {
    try {
      await refresh({ after: channel.revision });
      if (offline) trouble();
      offline = false;
    } catch (error) {
      offline = true;
      trouble(error.message);
    }
  }
  setTimeout(poll, pollEvery);
}

byId("to-lobby").addEventListener("click", () => work(async () => {
  session.set("seat", ""); // the choice is the GM's
  await loadPage();
  showScreen("lobby");
  byId("lobby").querySelector("h2").focus();
}));
byId("resume").addEventListener("click", () => work(enterChannel));
byId("to-channel").addEventListener("click", () => {
  showScreen("channel");
  byId("line").focus();
});
byId("to-other-lang").addEventListener("click", () => work(async () => {
  session.set("lang", session.get("lang") === "ja" ? "en" : "ja");
  await ask(url("language"), {});
  await loadPage();
}));
byId("follow").checked = session.get("follow") !== "false";
byId("follow").addEventListener("change", (event) => session.set("follow", event.target.checked));
document.addEventListener("keydown", (event) => {
  const seat = event.altKey && !byId("form").open && channel.seats[event.code.match(/^Digit(\d)$/)?.[1] - 1];
  if (!seat) return;
  event.preventDefault();
  work(() => sit(seat).then(focusControls));
});
startComposer(async (line, file) => {
  if (file?.size > maxUpload) return trouble(session.words.tooLarge);
  const attached = file && await work(() => attachment(file));
  if (file && !attached) return false;
  const outcome = await act("commands", { line, file: attached });
  return outcome && !outcome.refused;
});

await work(loadPage);
// Only the GM is sent the samples.
showScreen(byId("games").children.length ? session.get("screen") || "lobby" : "channel");
poll();
