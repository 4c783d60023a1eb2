import { byId, make } from "./dom.js";
import { span } from "./messages.js";
import { attachment, session } from "./session.js";

const dialog = byId("form");

byId("form-cancel").addEventListener("click", () => dialog.close());

function inputOf(field, seats, maxUpload) {
  const common = { name: field.name, required: field.required };
  if (field.type === "file") {
    const check = ({ target }) => target.setCustomValidity(target.files[0]?.size > maxUpload ? session.words.tooLarge : "");
    return make("input", { ...common, type: "file", change: check });
  }
  const items = field.type === "user" ? seats.map((seat) => ({ value: seat.id, label: seat.name })) : field.items;
  const input = items
    ? make("select", common, make("option", { value: "" }, field.hint), items.map((item) => make("option", { value: item.value }, item.label)))
    : make(field.paragraph ? "textarea" : "input", { ...common, placeholder: field.hint, maxlength: field.maxLength, rows: field.paragraph && 4 });
  input.value = field.value;
  return input;
}

// showForm opens a form. submit reports whether the server took the values; until then they stay.
export function showForm(form, seats, maxUpload, submit) {
  const inputs = form.fields.map((field) => inputOf(field, seats, maxUpload));
  byId("form-title").textContent = form.title;
  byId("fields").replaceChildren(
    make("p", { class: "help", hidden: !form.help }, form.help?.map(span)),
    ...form.fields.map((field, i) => make("label", {}, make("span", {}, field.label), field.help && make("small", {}, field.help), inputs[i])));
  dialog.onsubmit = async () => {
    const values = {}, files = {};
    for (const input of inputs) {
      if (input.type !== "file") values[input.name] = input.value;
      else if (input.files.length) files[input.name] = await attachment(input.files[0]);
    }
    if (!(await submit({ token: form.token, values, files }))) dialog.showModal();
  };
  dialog.showModal();
}
