// What every page does: send its forms, and keep its live parts up to date.
// All words come from the server, in the reader's language.

const POLL_MS = { live: 500, keys: 1000, alarms: 1000, improve: 1000, banner: 2000 };
const HIDDEN_POLL_MS = 10000;
const FORM_MS = 12000;
let isLeaving = false;
const token = document.querySelector("meta[name=csrf-token]");
const offline = document.getElementById("offline");

async function call(url, options = {}) {
  const response = await fetch(url, { ...options, headers: { "X-CSRFToken": token.content } });
  if (response.status === 401) location.reload();
  token.content = response.headers.get("X-CSRFToken") ?? token.content;
  return response;
}

export async function ask(url, body, signal) {
  try {
    return await (await call(url, { method: body ? "POST" : "GET", body, signal })).json();
  } catch {
    return { error: offline.textContent };
  }
}

export function show(place, { error, message, html }) {
  place.innerHTML = html ?? "";
  if (error || message) {
    const text = place.appendChild(document.createElement("p"));
    text.className = error ? "notice bad" : "notice";
    text.textContent = error ?? message;
  }
}

// Whether the answer leads to another page, or to this one anew.
export function follow(answer) {
  if (!("go_to" in answer)) return false;
  isLeaving = true;
  if (answer.go_to) location.assign(answer.go_to);
  else location.reload();
  return true;
}

// A form names the place for its answer, or has one of its own.
document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (!("send" in form.dataset)) return;
  event.preventDefault();
  if (form.ariaBusy || (button?.dataset.confirm && !confirm(button.dataset.confirm))) return;
  // Disarm may be pressed again and again: the first request may have been lost.
  if (!("urgent" in form.dataset)) form.ariaBusy = "true";
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const fields = new FormData(form, button);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const answer = await ask(url, body, AbortSignal.timeout(FORM_MS));
  form.ariaBusy = null;
  if (follow(answer)) return;
  const place = document.getElementById(form.dataset.send) ?? form.querySelector("output");
  show(place, answer);
  if (place.firstChild) place.scrollIntoView({ block: "nearest" });
  if (!answer.error) button?.classList.add("used");
});

addEventListener("pageshow", () => (isLeaving = false));
document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// Only what has changed is replaced, so that a button stays under the finger.
const lastSeen = new Map();

async function update(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  const parts = [...parsed.content.querySelectorAll("[data-live]")];
  const ids = (elements) => [...elements].map((each) => each.id).join("\n");
  if (ids(parts) !== ids(document.querySelectorAll("[data-live]"))) {
    // A form that is on its way may be what changed the page, and its answer may lead elsewhere.
    return isLeaving || document.querySelector("form[aria-busy]") || location.reload();
  }
  const changed = parts.filter((part) => lastSeen.get(part.id) !== part.outerHTML);
  const fresh = changed.map((part) => document.importNode(part, true));
  const place = async (part, index) => {
    // Boxes change only together with their picture.
    await Promise.allSettled([...part.querySelectorAll("img")].map((picture) => picture.decode()));
    document.getElementById(part.id).replaceWith(part);
    lastSeen.set(part.id, changed[index].outerHTML);
  };
  const tooSlow = new Promise((_, reject) => setTimeout(reject, 5000));
  await Promise.race([Promise.all(fresh.map(place)), tooSlow]);
}

let timer;
let isPolling = false;

async function poll() {
  if (isPolling) return;
  isPolling = true;
  clearTimeout(timer);
  const { poll: name, pollUrl } = document.body.dataset;
  let failed = false;
  try {
    const response = await call(pollUrl, { signal: AbortSignal.timeout(4000) });
    if (!response.ok) throw new Error(response.statusText);
    await update(await response.text());
  } catch {
    failed = true;
  }
  document.body.classList.toggle("offline", failed);
  isPolling = false;
  timer = setTimeout(poll, document.hidden ? HIDDEN_POLL_MS : POLL_MS[name]);
}

if (document.body.dataset.poll) {
  timer = setTimeout(poll, 300);
  document.addEventListener("visibilitychange", poll);
}
