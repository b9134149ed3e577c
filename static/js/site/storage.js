// The browser's storage can be blocked or full. The game then goes on without it.

export function load(name, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(name));
  } catch {
    return null;
  }
}

export function store(name, value, area = "localStorage") {
  try {
    if (value) window[area].setItem(name, JSON.stringify(value));
    else window[area].removeItem(name);
  } catch {
    // Nothing but a convenience is lost.
  }
}
