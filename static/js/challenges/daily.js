// The daily code follows the date on the player's own device.

import { load, store } from "../site/storage.js";

const two = (number) => String(number).padStart(2, "0");
// Only the daily's own address has this. A game's address keeps its day.
const shown = document.getElementById("server-date")?.value;

function today() {
  const now = new Date();
  return `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
}

function tick() {
  // On a first visit the server does not know the zone yet, and at midnight the page goes stale.
  // Only once for each pair of dates, in case this device's clock is simply wrong.
  const mismatch = `${shown} ${today()}`;
  if (shown && shown !== today() && load("reloaded-for") !== mismatch) {
    store("reloaded-for", mismatch);
    if (load("reloaded-for") === mismatch) location.reload();
  }
  const countdown = document.getElementById("countdown");
  if (!countdown) return;
  const left = Math.max(0, Math.floor((new Date(countdown.dateTime) - Date.now()) / 1000));
  const minutes = Math.floor(left / 60);
  countdown.textContent = `${Math.floor(minutes / 60)}:${two(minutes % 60)}:${two(left % 60)}`;
}

// Once every module has run, so that site.js has set the zone's cookie.
document.addEventListener("DOMContentLoaded", () => {
  tick();
  setInterval(tick, 1000);
});
