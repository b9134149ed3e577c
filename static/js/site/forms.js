// A form shows that it is on its way, and is not sent again meanwhile.

// The player may have stopped the page from loading. A second try is safe: the server acts once.
const PATIENCE_MS = 10_000;

export function watchForms() {
  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form.method === "dialog") return;
    if (form.ariaBusy) {
      event.preventDefault();
      return;
    }
    if (form.method === "post") refreshToken(form);
    // A form that opens another tab leaves this page in use.
    if (!form.target) showBusy(form, submitter);
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a.button:not([data-download])");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
    if (link && isPlain) showBusy(link, link);
  });

  document.addEventListener("htmx:configRequest", ({ detail: { verb, parameters, headers } }) => {
    headers["Page-Language"] = document.documentElement.lang;
    if (verb === "post" && currentToken()) parameters.csrfmiddlewaretoken = currentToken();
  });

  document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
    if (!elt.matches("form, button")) return;
    const button = elt.querySelector("#submit") ?? elt.querySelector("[type=submit]") ?? elt;
    const end = showBusy(elt, button);
    // Before "loadend", at which a waiting guess may make the form busy again.
    xhr.addEventListener("readystatechange", () => {
      if (xhr.readyState === xhr.DONE && !xhr.getResponseHeader("HX-Redirect")) end();
    });
  });
}

// Logging in or out in another tab changes the token. The cookie always has the current one.
function currentToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
}

function refreshToken({ elements: { csrfmiddlewaretoken: field } }) {
  if (field) field.value = currentToken() ?? field.value;
}

// Returns a function that ends the wait early.
function showBusy(element, button) {
  const timer = setTimeout(end, PATIENCE_MS);
  element.ariaBusy = "true";
  button?.classList.add("busy");
  function end() {
    clearTimeout(timer);
    element.ariaBusy = null;
    button?.classList.remove("busy");
  }
  return end;
}
