// A model's zip goes as the request's body, so that the server need not hold it in memory.

import { ask, follow, show } from "./page.js";

const form = document.getElementById("upload");

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  const [place, [file]] = [form.querySelector("output"), form.elements.zip.files];
  if (file.size > form.dataset.mostBytes) return show(place, { error: form.dataset.tooLarge });
  form.ariaBusy = "true";
  show(place, { message: form.dataset.sending });
  const query = new URLSearchParams({ model_name: form.elements.model_name.value });
  const answer = await ask(`${form.action}?${query}`, file);
  form.ariaBusy = null;
  if (!follow(answer)) show(place, answer);
});
