// Says why a request failed, in place of the raw error.

import { notice } from "./notice.js";

export function explainFailure(status, whatNow) {
  // These two come with the server's own words.
  if (status === 409 || status === 422) return;
  if (status === 404) {
    const { login } = document.querySelector("[data-login]").dataset;
    notice("You are no longer logged in. ", link("Log in", login), " to go on.");
  } else if (status === 403) {
    notice("This page has expired. ", link("Reload it", location.pathname), " to go on.");
  } else if (status === 429) {
    notice(`Too many requests. ${whatNow}`);
  } else if (status === 503) {
    notice(`The server is unavailable. ${whatNow}`);
  } else {
    notice(`${status ? "The server has a problem." : "No answer from the server."} ${whatNow}`);
  }
}

function link(textContent, href) {
  return Object.assign(document.createElement("a"), { textContent, href });
}
