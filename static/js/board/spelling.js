// Reads characters as pegs, in the way that the engine does. It only previews: the server decides.

// Returns a step for each peg, tool and wrong word in the text. A step is one of:
//   { key }           a peg; with `unfinished`, the word is only the start of the color's name
//   { tool }          a tool's key; with `afterLetters`, it may have been meant as a color
//   { wrong, color }  a word that gives no peg, and the color outside this game that it names
//   { wrong, meanings }  a letter that could stand for any of several colors
// `tools` gives the tool that a letter stands for, where it is no part of a name.
export function spell(
  text,
  { colors, spellings: { colors: colorNames, names: spellings, initials, fillers } },
  tools = {},
) {
  const names = Object.keys(spellings);
  const toolKeys = Object.keys(tools);
  const parts = [...names, ...fillers].sort((one, other) => other.length - one.length);
  const inGame = (key) => colors.find((color) => color.key === key)?.key;
  const keyOf = (name) => inGame(spellings[name]);
  const words = wordsOf(fold(text), names, fillers);
  const hasNames = words.some((word) => takeNames(word).rest === "" && hasName(word));

  function hasName(word) {
    return names.some((name) => word.includes(name));
  }

  // Takes names and tool keys from the start of a word, for as long as there are any.
  function takeNames(word) {
    const taken = [];
    let rest = word;
    for (;;) {
      const part = [...parts, ...toolKeys].find((each) => rest.startsWith(each));
      if (!part) return { taken, rest };
      if (!fillers.includes(part)) taken.push(part);
      rest = rest.slice(part.length);
    }
  }

  function stepOf(part) {
    if (toolKeys.includes(part)) return { tool: tools[part] };
    if (initials[part]?.length > 1) {
      return { wrong: part, meanings: [...initials[part]].map((key) => colorNames[key]) };
    }
    const key = inGame(initials[part]) ?? keyOf(part);
    return key ? { key } : { wrong: part, color: colorNames[spellings[part]] };
  }

  function read(word, isLast) {
    if (/\d/.test(word)) {
      return [inGame(word) ? { key: word } : { wrong: word }];
    }
    const { taken, rest } = takeNames(word);
    if (!rest && taken.length) return taken.map(stepOf);
    // Among names, "boy" is a wrong word, and not blue, orange and yellow.
    const letters = [...word];
    const areInitials = letters.every((letter) => letter in initials || toolKeys.includes(letter));
    if (areInitials && (!hasNames || new Set(letters).size === 1)) {
      const steps = letters.map(stepOf);
      const unclear = steps.find(({ meanings }) => meanings);
      return unclear ? [unclear] : steps;
    }
    const begun = isLast && rest && names.find((name) => name.startsWith(rest) && keyOf(name));
    return begun
      ? [...taken.map(stepOf), { key: keyOf(begun), unfinished: word }]
      : [{ wrong: word }];
  }

  let afterLetters = false;
  return words.flatMap((word, at) => {
    const steps = read(word, at === words.length - 1 && fold(text).endsWith(word));
    return steps.map((step) => {
      afterLetters ||= Boolean(step.key) && !/\d/.test(word);
      return step.tool ? { ...step, afterLetters } : step;
    });
  });
}

// A digit is a word by itself. Words that make one name together, like "light blue", are joined.
function wordsOf(plain, names, fillers) {
  const words = [];
  for (const word of plain.match(/\d|[\p{L}\p{So}\p{Extended_Pictographic}]+/gu) ?? []) {
    const isSecond = word.length > 1 && names.includes(words.at(-1) + word);
    words.push(isSecond ? words.pop() + word : word);
  }
  const areInitials = words.every((word) => /^[a-z]$/.test(word));
  return areInitials ? words : words.filter((word) => !fillers.includes(word));
}

// Without case, accents or hamza, and with Arabic digits as 0 to 9.
export function fold(text) {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{Mn}ـ]/gu, "")
    .replace(/[ٱىیة]/g, (letter) => "اييه"["ٱىیة".indexOf(letter)])
    .replace(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) % 16);
}
