// The seat, language and screen live in the address, so a reload keeps them and each tab has its own.
const address = new URL(location);

export const session = {
  words: {},
  get: (name) => address.searchParams.get(name) ?? "",
  set(name, value) {
    address.searchParams.set(name, value);
    history.replaceState(null, "", address);
  },
};

export function url(path, extra = {}) {
  return `api/${path}?${new URLSearchParams({ seat: session.get("seat"), lang: session.get("lang"), ...extra })}`;
}

// ask returns the server's answer, or null if it has none. It throws words fit to show.
export async function ask(address, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(address, options).catch(() => {
    throw new Error(session.words.offline);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.status === 204 ? null : response.json();
}

// attachment reads a file into the form that the server takes.
export function attachment(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
