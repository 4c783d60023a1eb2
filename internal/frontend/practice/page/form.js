import { byId, make } from "./dom.js";

const dialog = byId("form");

byId("form-cancel").addEventListener("click", () => dialog.close());

// showForm opens a form. submit reports whether the server took the values; until then they stay.
export function showForm(form, submit) {
  const inputs = form.fields.map((field) => {
    const input = make(field.paragraph ? "textarea" : "input", {
      name: field.name, placeholder: field.hint, required: field.required, maxlength: field.maxLength, rows: field.paragraph && 4,
    });
    input.value = field.value;
    return input;
  });
  byId("form-title").textContent = form.title;
  byId("fields").replaceChildren(...form.fields.map((field, i) => make("label", {}, make("span", {}, field.label), inputs[i])));
  dialog.onsubmit = async () => {
    const values = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    if (!(await submit(values))) dialog.showModal();
  };
  dialog.showModal();
}
