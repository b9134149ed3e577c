// Reads characters as pegs, in the way that the engine does. It only previews: the server decides.

const TOOL_KEYS = { f: "fill", h: "hold", x: "toggleNotes" };

// Returns a step for each peg, tool and wrong word in the text. A step is one of:
//   { key }           a peg; with `unfinished`, the word is only the start of the color's name
//   { tool }          a tool's key; with `afterLetters`, it may have been meant as a color
//   { wrong, color }  a word that gives no peg, and the color outside this game that it names
export function spell(text, { colors, spellings }, toolKeys = "") {
  const initials = Object.fromEntries(colors.map(({ key, name }) => [name[0], key]));
  const names = Object.keys(spellings);
  const keyOf = (name) => colors.find((color) => color.name === spellings[name])?.key;
  const words = wordsOf(text, names);
  const hasNames = words.some((word) => takeNames(word).rest === "" && hasName(word));

  function hasName(word) {
    return names.some((name) => word.includes(name));
  }

  // Takes names and tool keys from the start of a word, for as long as there are any.
  function takeNames(word) {
    const parts = [];
    let rest = word;
    for (;;) {
      const part = [...names, ...toolKeys].find((each) => rest.startsWith(each));
      if (!part) return { parts, rest };
      parts.push(part);
      rest = rest.slice(part.length);
    }
  }

  function stepOf(part) {
    if (toolKeys.includes(part)) return { tool: TOOL_KEYS[part] };
    const key = initials[part] ?? keyOf(part);
    return key ? { key } : { wrong: part, color: spellings[part] };
  }

  function read(word, isLast) {
    if (/\d/.test(word)) {
      return [colors.some(({ key }) => key === word) ? { key: word } : { wrong: word }];
    }
    const { parts, rest } = takeNames(word);
    if (!rest) return parts.map(stepOf);
    // Among names, "boy" is a wrong word, and not blue, orange and yellow.
    const letters = [...word];
    const areInitials = letters.every((letter) => letter in initials || toolKeys.includes(letter));
    if (areInitials && (!hasNames || new Set(letters).size === 1)) return letters.map(stepOf);
    const begun = isLast && names.find((name) => name.startsWith(rest) && keyOf(name));
    return begun
      ? [...parts.map(stepOf), { key: keyOf(begun), unfinished: word }]
      : [{ wrong: word }];
  }

  let afterLetters = false;
  return words.flatMap((word, at) => {
    const steps = read(word, at === words.length - 1 && text.toLowerCase().endsWith(word));
    return steps.map((step) => {
      afterLetters ||= Boolean(step.key) && !/\d/.test(word);
      return step.tool ? { ...step, afterLetters } : step;
    });
  });
}

// A digit is a word by itself. Words that make one name together, like "light blue", are joined.
function wordsOf(text, names) {
  const plain = text.normalize("NFKC").toLowerCase();
  const words = [];
  for (const word of plain.match(/\d|[\p{L}\p{So}\p{Extended_Pictographic}]+/gu) ?? []) {
    if (names.includes(words.at(-1) + word) && names.includes(word)) words.push(words.pop() + word);
    else if (word !== "and") words.push(word);
  }
  return words;
}
