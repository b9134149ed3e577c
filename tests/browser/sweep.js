// Measures the pegs of a page at many window sizes. A copy of the page stands in a frame, since a
// frame can be resized and measured in one call, many times faster than a window.

const PIECES = ".code > *, .peg, .marks, .mark, .places i";
const HOLDERS = ".row, .shield, .sample, .board, .palette, .button, .card, .play";
const SMALLEST_PEG = 16;
// Lengths are rounded to fractions of a pixel.
const SLACK = 0.6;

async function copyOfPage() {
  const frame = document.createElement("iframe");
  const copy = document.documentElement.cloneNode(true);
  for (const part of copy.querySelectorAll("script, noscript")) part.remove();
  frame.style.cssText = "position: fixed; border: 0";
  document.body.append(frame);
  const inner = frame.contentDocument;
  inner.write("<!DOCTYPE html>");
  inner.close();
  inner.documentElement.replaceWith(copy);
  const sheets = [...copy.querySelectorAll("link[rel=stylesheet]")];
  await Promise.all(sheets.map((sheet) => new Promise((done) => (sheet.onload = done))));
  return frame;
}

function name(part) {
  const named = part.matches("i, .peg, .hole") ? part.parentElement : part;
  return [named.parentElement.closest(HOLDERS), named]
    .filter(Boolean)
    .map((each) => (each.id ? `#${each.id}` : `.${each.classList[0]}`))
    .join(" ");
}

function sticksOut(box, room, holder) {
  if (box.left < room.left - SLACK || box.right > room.right + SLACK) return true;
  // A hint's card may scroll, and a row that makes room for it is lower than its pegs.
  if (!holder || holder.matches("#hint > .card, .row")) return false;
  return box.top < room.top - SLACK || box.bottom > room.bottom + SLACK;
}

function* faults(inner, parts) {
  const root = inner.documentElement;
  if (root.scrollWidth > root.clientWidth) yield "the page scrolls sideways";
  const boxes = new Map(parts.map(({ part }) => [part, part.getBoundingClientRect()]));
  const shown = parts.filter(({ part }) => boxes.get(part).width && part.checkVisibility());
  const pieces = [];
  for (const { part, holder, isPiece, isPeg, overlay } of shown) {
    const box = boxes.get(part);
    const room = boxes.get(holder) ?? { left: 0, right: root.clientWidth };
    if (sticksOut(box, room, holder)) yield `${name(part)} sticks out`;
    if (isPeg && part.offsetWidth < SMALLEST_PEG) yield `${name(part)} is too small to read`;
    if (isPeg && Math.abs(box.width - box.height) > SLACK) yield `${name(part)} is not round`;
    if (!isPiece) continue;
    for (const other of pieces) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (overlay === other.overlay && across > SLACK && down > SLACK) {
        yield `${name(part)} overlaps ${name(other.part)}`;
      }
    }
    pieces.push({ part, box, overlay });
  }
}

// Returns the sizes at which each fault shows.
globalThis.sweep = async (sizes) => {
  const frame = await copyOfPage();
  const inner = frame.contentDocument;
  const parts = [...inner.querySelectorAll(`${PIECES}, ${HOLDERS}`)].map((part) => ({
    part,
    holder: part.parentElement.closest(HOLDERS),
    isPiece: part.matches(PIECES),
    isPeg: part.matches(".code > :not(:empty), .peg"),
    // The page scrolls under these, so they may cover its pegs.
    overlay: part.closest(".dock, #hint"),
  }));
  const found = {};
  for (const [width, height] of sizes) {
    Object.assign(frame, { width, height });
    if (frame.contentWindow.innerWidth !== width) throw new Error("The frame was not resized.");
    for (const fault of new Set(faults(inner, parts))) {
      found[fault] = [...(found[fault] ?? []), `${width}x${height}`];
    }
  }
  frame.remove();
  return found;
};
