// Playing the same guess again is legal, but seldom meant, so the board asks first.

export function confirmRepeats(entry) {
  const question = document.getElementById("repeat");
  let confirmed = null;
  const attempt = () => `${entry.form.elements.number.value} ${entry.row.pegs}`;

  entry.form.addEventListener(
    "submit",
    (event) => {
      const number = entry.playedCodes.indexOf(entry.row.pegs.join("")) + 1;
      if (!number || confirmed === attempt()) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      document.getElementById("repeat-row").textContent = number;
      question.returnValue = "";
      if (!question.open) question.showModal();
    },
    { capture: true },
  );

  question.addEventListener("close", () => {
    if (question.returnValue !== "play") return;
    confirmed = attempt();
    entry.submit();
  });
}
