// The scripts' sentences, which the page carries in its own language.

const words = JSON.parse(document.getElementById("words").textContent);

export function say(key, values = {}) {
  return words[key].replace(/%\((\w+)\)s/g, (_, name) => values[name]);
}

// `type` is "conjunction" for "and", or "disjunction" for "or".
export function listed(items, type) {
  // British English, like our own sentences, puts no comma before the last item.
  const language = document.documentElement.lang.replace(/^en$/, "en-GB");
  return new Intl.ListFormat(language, { type }).format(items);
}
