// Reading and writing the names of cells, digits, Placements and Rules.

const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** @typedef {"r4c7" | "G4"} Notation */

/**
 * How a digit is written in a cell.
 * @param {number} digit
 */
export const symbolOf = (digit) => SYMBOLS[digit - 1];

/**
 * The digit that a character of a line stands for; 0 for a blank.
 * @param {string} symbol
 */
export const digitOf = (symbol) => SYMBOLS.indexOf(symbol) + 1;

/** @param {string} cell such as `r4c7` */
export function parseCell(cell) {
  const [row, column] = cell.slice(1).split("c").map(Number);
  return { row, column };
}

/** @param {string} placement such as `r4c7=5` */
export function parsePlacement(placement) {
  const [cell, digit] = placement.split(/=|<>/);
  return { cell, digit: Number(digit) };
}

/**
 * @param {string} rule a cell such as `r4c7`, or a house and a digit such as `b6#5`
 * @returns {{name: string, digit?: number}}
 */
export function parseRule(rule) {
  const [name, digit] = rule.split("#");
  return digit ? { name, digit: Number(digit) } : { name };
}

/** @param {number} column */
export const columnLetter = (column) => String.fromCharCode(64 + column);

/**
 * @param {string} cell
 * @param {Notation} notation
 */
export function cellName(cell, notation) {
  const { row, column } = parseCell(cell);
  return notation === "G4" ? `${columnLetter(column)}${row}` : cell;
}
