// Says why a request failed, in place of the raw error.

import { say } from "../site/words.js";
import { notice } from "./notice.js";

const CAUSES = { 0: "noAnswer", 429: "tooManyRequests", 503: "unavailable" };

export function explainFailure({ status, response }, whatNow) {
  if (status === 409 || status === 422) {
    const page = new DOMParser().parseFromString(response, "text/html");
    const reason = page.querySelector("#notice p, #reason")?.textContent;
    // htmx may have shown it already, and a screen reader should hear it once.
    if (reason !== document.getElementById("notice")?.textContent.trim()) notice(reason);
  } else if ([403, 404].includes(status) && document.querySelector("[data-has-card]")) {
    noticeWithLink("cardGone", "/join/");
  } else if (status === 404 && document.querySelector("[data-guest]")) {
    noticeWithLink("guestLost", "/");
  } else if (status === 404) {
    noticeWithLink("loggedOut", `/accounts/login/?next=${location.pathname}`);
  } else if (status === 403) {
    noticeWithLink("cookiesLost", location.pathname);
  } else {
    notice(`${say(CAUSES[status] ?? "serverFault")} ${whatNow}`);
  }
}

function noticeWithLink(key, href) {
  const [before, textContent, after] = say(key).split(/<\/?a>/);
  notice(before, Object.assign(document.createElement("a"), { textContent, href }), after);
}
