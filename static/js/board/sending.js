// The one path from a submit to the server. A failure on the way costs nothing.

import { say } from "../site/words.js";
import { playedCodesOf } from "./drawing.js";
import { explainFailure } from "./failures.js";
import { notice } from "./notice.js";

const SLOW_MS = 2000;
const RETRY_MS = 3000;

export function watchSending(entry, form) {
  const question = document.getElementById("repeat");

  function send() {
    entry.startSending();
    form.dispatchEvent(new Event("send")); // The form's hx-trigger.
  }

  form.addEventListener("submit", (event) => {
    if (event.submitter?.formNoValidate) return; // A button that needs no row.
    event.preventDefault();
    entry.do("send");
  });

  // Playing the same guess again is legal, but seldom meant, so the board asks first.
  entry.addEventListener("send", () => {
    const number = playedCodesOf(form).indexOf(entry.view.pegs.join("")) + 1;
    if (question && number) {
      document.getElementById("repeat-title").textContent = say("repeat", { number });
      question.returnValue = "";
      question.showModal();
    } else {
      send();
    }
  });
  question?.addEventListener("close", () => question.returnValue === "play" && send());

  form.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
    if (elt !== form) return;
    const slow = setTimeout(() => notice(say("slow")), SLOW_MS);
    // After htmx has finished, so that a waiting Enter can start the next request.
    xhr.addEventListener("loadend", () => {
      clearTimeout(slow);
      if (!form.isConnected || xhr.getResponseHeader("HX-Redirect")) return;
      if (xhr.status !== 200) explainFailure(xhr, say(xhr.status ? "rowKept" : "rowWaits"));
      // A first guess that is changed and sent again leads to the game that it had started.
      const { pegs, text } = entry.view;
      const isOnBoard = Boolean(text) || playedCodesOf(form).includes(pegs.join(""));
      if (xhr.status === 200 && !isOnBoard) notice(say("hadArrived"));
      entry.finishSending({ wasPlayed: xhr.status === 200 && isOnBoard });
      if (xhr.status === 0) whenReconnected(entry, () => form.isConnected && send());
    });
  });
}

// Calls `send` once the site answers again, unless the player touches the row first.
function whenReconnected(entry, send) {
  const waiting = new AbortController();
  const { signal } = waiting;
  // Not the row itself: while that is on its way, the player cannot change it.
  async function probe() {
    const response = await fetch("/healthz", { signal }).catch(() => null);
    if (!response?.ok || signal.aborted) return;
    waiting.abort();
    send();
  }
  const timer = setInterval(probe, RETRY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  window.addEventListener("online", probe, { signal });
  entry.addEventListener("change", ({ detail }) => detail.byPlayer && waiting.abort(), { signal });
}
