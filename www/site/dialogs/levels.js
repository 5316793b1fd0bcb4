import { engine } from "../engine.js";
import { levelInWords } from "../levels.js";
import { say } from "./words.js";

/** @import { Input } from "../../engine/types.js" */

/**
 * How hard a puzzle is in a few words, for a list.
 * @param {Input} input
 * @param {AbortSignal} signal
 */
export const levelOf = (input, signal) =>
  engine.rate(input, { signal }).then(
    (record) => levelInWords(record) ?? say(`collection.${record.outcome}`),
    ({ kind }) => say(kind === "clash" ? "collection.clash" : "collection.limit"),
  );
