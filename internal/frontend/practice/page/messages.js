import { byId, make } from "./dom.js";
import { session, url } from "./session.js";
import { isNewTap } from "./taps.js";

const list = byId("messages");

// showMessages brings the list up to date. What has not changed is left alone, with its focus.
export function showMessages(messages, press) {
  const keyOf = (message) => [session.get("seat"), session.get("lang"), message.id, message.revision].join();
  const wanted = new Set(messages.map(keyOf));
  for (const article of [...list.children]) {
    if (!wanted.has(article.dataset.key)) article.remove();
  }
  messages.forEach((message, i) => {
    const present = list.children[i];
    if (present?.dataset.key === keyOf(message)) return;
    const article = render(message, press);
    article.dataset.key = keyOf(message);
    list.insertBefore(article, present ?? null);
  });
}

// scrollToNewest shows the end of the last message: its result, its question and its buttons.
export function scrollToNewest() {
  byId("scroller").scrollTop = 0;
}

// focusControls puts the keyboard on the newest message that can be answered.
export function focusControls() {
  const controls = "button, select";
  [...list.children].findLast((a) => a.querySelector(controls))?.querySelector(controls).focus({ preventScroll: true });
}

function render(message, press) {
  const classes = ["message", message.private && "private", message.pinged && "pinged", message.board && "board"];
  const link = (path) => url(`messages/${message.id}/${path}`, { revision: message.revision });
  return make("article", { class: classes.filter(Boolean).join(" "), lang: message.lang },
    make("header", {},
      make("strong", {}, session.words.bot),
      message.cause && make("span", {}, message.cause),
      message.private && make("span", {}, session.words.private)),
    message.beside && make("img", { class: "portrait", src: link("picture"), alt: message.alt }),
    message.alt && !message.beside && make("a", { class: "picture", href: link("picture"), target: "_blank" },
      make("img", { src: link("picture"), alt: message.alt })),
    message.text && make("p", {}, message.text.map(span)),
    message.files && make("div", { class: "row" },
      message.files.map((name, i) => make("a", { href: link(`files/${i}`), download: name }, name))),
    message.rows && make("div", { class: "controls" },
      message.rows.map((row) => controls(row, (token, picked) => press({ message: message.id, token, picked })))));
}

export function span({ text, bold, code, user }) {
  if (user) return make("span", { class: "mention" }, text);
  if (code) return make("code", {}, text);
  return bold ? make("strong", {}, text) : text;
}

function controls({ buttons = [], menu }, press) {
  return make("div", { class: "row" },
    buttons.map((b) => make("button", { class: b.style, "data-id": b.id, click: (event) => isNewTap(event) && press(b.token) }, b.label)),
    menu && select(menu, press));
}

// Arrow keys change a closed menu at once, so a pick by keyboard waits for Enter.
function select(menu, press) {
  let browsing = false;
  const pick = (event) => event.target.value && press(menu.token, event.target.value);
  return make("select", {
    "aria-label": menu.hint,
    "data-id": menu.id,
    keydown(event) {
      if (event.key === "Enter" && browsing) {
        event.preventDefault();
        pick(event);
      }
      browsing = !["Enter", " "].includes(event.key) && !event.altKey;
    },
    pointerdown: () => (browsing = false),
    change: (event) => browsing || pick(event),
  },
  make("option", { value: "", disabled: true, selected: true }, menu.hint),
  menu.items.map((item) => make("option", { value: item.value, selected: item.selected }, item.label)));
}
