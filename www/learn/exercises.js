// Positions in which a technique applies, and the judging of a learner's answer. The engine does both.

import { digitOf, parsePlacement } from "../board/notation.js";

/** @import { SudokuEngine } from "../engine/index.js" */
/** @import { Geometry, Position, Step } from "../engine/types.js" */

/**
 * @typedef {object} Exercise
 * @property {string} technique
 * @property {{puzzle: string, entered: string[], candidates: Record<string, string>}} input
 * @property {Geometry} geometry
 * @property {Position} position
 * @property {string} solution
 * @property {Step} step one instance of the technique
 */

/**
 * A candidate that the learner says is to be placed or discarded.
 * @typedef {{at: string, as: "place" | "discard"}} Claim
 */

/**
 * @param {SudokuEngine} engine
 * @param {string} technique
 * @param {{seed?: number, signal?: AbortSignal}} options
 * @returns {Promise<Exercise>}
 */
export async function findExercise(engine, technique, { seed, signal }) {
  const { puzzle, practice, solution = "" } = await engine.generate({ technique, seed, signal });
  const input = {
    puzzle,
    entered: practice?.entered ?? [],
    candidates: practice?.candidates ?? {},
  };
  const opening = { first: technique, signal };
  const stepper = await engine.stepper(input, opening);
  try {
    const step = /** @type {Step} */ (await stepper.next({ signal }));
    return {
      technique,
      input,
      geometry: stepper.geometry,
      position: stepper.start,
      solution,
      step,
    };
  } finally {
    stepper.close();
  }
}

/** @type {(step: Step, claim: Claim) => boolean} */
const shows = (step, { at, as }) => step[as].includes(at);

/**
 * Accepts claims that each follow from some instance of the technique, not only from the one that we had in mind.
 * @param {SudokuEngine} engine
 * @param {Exercise} exercise
 * @param {Claim[]} claims at least one
 * @param {AbortSignal} [signal]
 * @returns {Promise<{step: Step, whole: boolean} | {claim: Claim, untrue: boolean}>} an instance, or a claim at fault
 */
export async function judge(
  engine,
  { technique, input, geometry, solution, step },
  claims,
  signal,
) {
  const untrue = claims.find(({ at, as }) => {
    const { cell, digit } = parsePlacement(at);
    return (digitOf(solution[geometry.cells.indexOf(cell)]) === digit) !== (as === "place");
  });
  if (untrue) return { claim: untrue, untrue: true };

  const options = { techniques: [technique], signal };
  const steps = [step];
  const isShown = (/** @type {Claim} */ claim) => steps.some((step) => shows(step, claim));
  if (!claims.every(isShown)) {
    steps.push(...((await engine.hint(input, { ...options, all: true })).hints ?? []));
  }
  for (const claim of claims) {
    if (isShown(claim)) continue;
    // A list of all steps leaves out longer ways to the same end, so ask about this very candidate.
    const { hints = [] } = await engine.why(input, claim.at, options);
    steps.push(...hints.filter(({ message }) => message.id !== "parts"));
    if (!isShown(claim)) return { claim, untrue: false };
  }
  const score = (/** @type {Step} */ step) => claims.filter((claim) => shows(step, claim)).length;
  const best = steps.reduce((best, step) => (score(step) > score(best) ? step : best));
  return { step: best, whole: best.place.length > 0 || score(best) === best.discard.length };
}
