// What every page needs, so that forms, taps and the Back button behave.

import { watchForms } from "./forms.js";
import { celebrateOnArrival } from "./moments.js";
import { watchPopovers } from "./popovers.js";
import { watchSharing } from "./sharing.js";
import { watchSound } from "./sound.js";
import { leaveWhenSwitched } from "./switching.js";
import { dropStrayTaps } from "./taps.js";

dropStrayTaps();
watchPopovers();
watchForms();
watchSharing();
watchSound();
leaveWhenSwitched();
celebrateOnArrival();

// The server shows times, and picks today's puzzle, by this zone.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https.
document.cookie = `tz=${timeZone}; path=/; max-age=31536000; samesite=lax`;

// If this page answered a form, Back and reload would otherwise ask to send the form again.
history.replaceState(null, "", document.querySelector("link[rel=canonical]")?.href);

// A board changes its address as it is played, and a new language should open that one.
const openedAt = location.href;
document.querySelector("#languages form").addEventListener("submit", ({ target }) => {
  if (location.href !== openedAt) target.elements.next.value = location.href;
});

// Some browsers bring a page back from memory as it was left, whatever its headers say.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
