import { speaker } from "../../words/say.js";
import { say as sayShared } from "./words.js";

/** @type {Record<string, string>} */
const WORDS = {
  "level.beginner.needs": "Only a digit's last place in a row, column or box",
  "level.easy.needs": "Singles: a digit's last place, or a cell's last digit",
  "level.medium.needs": "Pointing, claiming, pairs or an X-Wing",
  "level.hard.needs": "Triples, larger fish, skyscrapers, wings or rectangles",
  "level.expert.needs": "Chains, or almost locked sets",
  "level.extreme.needs": "Forcing chains that branch",
  "level.beginner.constrained": "Singles, and one clue at a time",
  "level.easy.constrained": "Pointing, pairs, or the sum of a row, column or box",
  "level.medium.constrained": "Triples, an X-Wing, or sums across several houses",
  "level.hard.constrained": "Wings, or clues that conflict",
  "level.expert.constrained": "Chains, or several clues at once",
  "level.extreme.constrained": "Forcing chains",
  "daily.help": "{date}. Everyone gets the same puzzles today, and new ones tomorrow.",

  "create.booklet": "Print a booklet",
  "create.needs": "{level}: {needs}.",
  "create.style": "Kind",
  "create.style.plain": "Classic",
  "create.style.killer": "Killer",
  "create.style.thermometer": "Thermometer",
  "create.style.kropki": "Kropki",
  "create.style.anti-knight": "Anti-knight",
  "create.rule.killer": "The digits in a cage add up to its number, and none is used twice.",
  "create.rule.thermometer": "Digits rise along each thermometer, from its bulb.",
  "create.rule.kropki":
    "A white dot joins digits that differ by 1, and a black dot joins a digit and its double.",
  "create.rule.anti-knight": "Cells that are a chess knight's move apart hold different digits.",
  "create.no-room": "{style} puzzles are not made in this layout, so this will be a classic one.",
  "create.few-levels": "The harder levels are not made in this layout.",
  "create.level": "Level",
  "create.level.any": "As the technique needs",
  "create.technique": "Needs the technique",
  "create.technique.any": "Any",
  "create.make": "Make it",
  "create.working": "Searching, {seconds} s",
  "create.hardest": "{name} will be the hardest step that the puzzle needs.",
  "create.only-usable":
    "Easier steps nearly always do the work of {name}, so you will get a position where it can be used.",
  "create.small": "This layout is too small for the harder levels and techniques.",
  "create.not-found":
    "No such puzzle turned up in {seconds} seconds. Try again, or ask for an easier one or a smaller layout.",
  "create.usable":
    "This puzzle can be solved without {name}, since none that needs it turned up. It is open at a position where {name} can be used: look around {cell}.",
};

const sayOwn = speaker(WORDS);

/**
 * The wording for ordering puzzles, on top of that of all dialogs.
 * @type {import("../../words/say.js").Say}
 */
export const say = (id, args) => (Object.hasOwn(WORDS, id) ? sayOwn : sayShared)(id, args);
