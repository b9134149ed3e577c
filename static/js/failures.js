// Says why a request failed, in place of the raw error.

import { notice } from "./notice.js";

export function explainFailure({ status, response }, whatNow) {
  const signIn = link("Log in", `/accounts/login/?next=${location.pathname}`);
  if (status === 409 || status === 422) {
    const page = new DOMParser().parseFromString(response, "text/html");
    const reason = page.querySelector("#notice p, #reason")?.textContent;
    // htmx may have shown it already, and a screen reader should hear it once.
    if (reason !== document.getElementById("notice")?.textContent.trim()) notice(reason);
  } else if (status === 404 && document.querySelector("[data-guest]")) {
    const lost = "This browser has lost the cookie that kept your games as a guest. ";
    notice(lost, link("Start a new game", "/"), ".");
  } else if (status === 404) {
    notice("You are no longer logged in. ", signIn, " to go on.");
  } else if (status === 403) {
    const advice = " to go on, and check that cookies are allowed.";
    notice("This page has lost its cookies. ", link("Reload it", location.pathname), advice);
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
