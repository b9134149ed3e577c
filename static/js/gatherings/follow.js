// Leads a pupil to their class's gathering when it begins, and a member to each new round.

const EVERY_MS = 4000;
const form = document.getElementById("follow");

async function ask() {
  // Leaving the page would cancel a form that is on its way.
  if (document.hidden || document.querySelector("[aria-busy]")) return;
  const body = new FormData(form);
  body.set("seen", form.dataset.stage);
  const response = await fetch(form.action, { method: "POST", body }).catch(() => null);
  const address = response?.headers.get("HX-Redirect");
  if (address) location.assign(address);
}

setInterval(ask, EVERY_MS);
document.addEventListener("visibilitychange", ask);
