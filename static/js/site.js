// What every page needs, so that forms and the Back button behave.

const DOUBLE_CLICK_MS = 1500;
const sentAt = new WeakMap();

// Logging in or out in another tab changes the token. The cookie always has the current one.
document.addEventListener(
  "submit",
  ({ target }) => {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
    const field = target.elements.csrfmiddlewaretoken;
    if (token && field) field.value = token;
  },
  { capture: true },
);

// A double click on Play must not start two games.
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.timeStamp - sentAt.get(event.target) < DOUBLE_CLICK_MS) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});

// The server shows times, and picks today's puzzle, by this zone.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https.
document.cookie = `tz=${timeZone}; path=/; max-age=31536000; samesite=lax`;

// Some browsers bring a page back from memory as it was left, whatever its headers say.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
