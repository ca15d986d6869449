// Striking out strays. Each tap is saved at once, and is shown only once it has been.

import { ask, show } from "./page.js";

document.getElementById("cuts").addEventListener("click", async ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const struck = button.ariaPressed !== "true";
  const answer = await ask(button.querySelector("img").src, new URLSearchParams({ struck }));
  show(document.getElementById("answer"), answer);
  if (answer.error) document.getElementById("answer").scrollIntoView({ block: "nearest" });
  else button.ariaPressed = struck;
});
