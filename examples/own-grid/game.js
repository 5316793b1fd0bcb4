// The site's own game: a table of inputs, in which the givens are read-only.

const PUZZLE = "..4.78..15....9...38....4921.3..45....96.12....57..9.4978....43...9....52..41.8..";

const table = document.querySelector("#sudoku");
const inputs = [...PUZZLE].map((symbol, index) => {
  const [row, column] = [Math.floor(index / 9), index % 9];
  const input = Object.assign(document.createElement("input"), {
    value: symbol === "." ? "" : symbol,
    readOnly: symbol !== ".",
    maxLength: 1,
    inputMode: "numeric",
    ariaLabel: `Row ${row + 1}, column ${column + 1}`,
  });
  (table.rows[row] ?? table.insertRow()).insertCell().append(input);
  return input;
});

// All that hints need of the site. The element never writes to the grid itself.
document.querySelector("sudoku-hint").addEventListener("apply", ({ detail }) => {
  for (const { action, index, digit } of detail.changes) {
    if (action === "place") inputs[index].value = digit;
    if (action === "erase") inputs[index].value = "";
  }
});
