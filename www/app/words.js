import { speaker } from "../words/say.js";

/** The wording of the page around the elements. */
export const say = speaker({
  name: "Sledgehammer",
  tagline: "Any Sudoku, one proved step at a time",
  examples: "Examples",
  "example.easy": "Easy",
  "example.medium": "Medium",
  "example.hard": "Hard",
  "example.escargot": "AI Escargot (Arto Inkala)",
  "example.monster": "Easter Monster (JPF)",
  enter: "Enter a puzzle",
  "enter.label": "Type or paste the puzzle, row by row. Use a dot or 0 for an empty cell.",
  "enter.open": "Open",
  "enter.cancel": "Cancel",
  copy: "Copy a link to this step",
  "copy.done": "Link copied",
  "copy.failed": "Copy the link from the address bar",
  theme: "Switch between light and dark",
  "link.newer": "This link was made by a newer version, so it opens at the start of its puzzle.",
  "link.damaged": "Part of this link is damaged, so it opens at the start of its puzzle.",
});
