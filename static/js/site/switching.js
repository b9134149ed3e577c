// When someone else takes over this browser, the last person's tabs go back to the front page.

import { load, store } from "./storage.js";

export function leaveWhenSwitched() {
  const own = document.getElementById("switch")?.value;
  if (own === undefined) return;
  store("switch", { own });
  const check = () => {
    if ((load("switch")?.own ?? own) !== own) location.replace("/");
  };
  // A tab that was frozen in the background gets no storage event.
  window.addEventListener("storage", check);
  document.addEventListener("visibilitychange", check);
}
