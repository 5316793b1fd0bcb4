import { speaker } from "../../../words/say.js";

/** The wording of all that has to do with pictures. */
export const say = speaker({
  title: "From a picture",
  cancel: "Cancel",
  private: "It is read on this device, and never leaves it.",

  invite: "A photo of a newspaper, or a screenshot of an app",
  "invite.more": "Clues, your own digits and an app's pencil marks are all read.",
  "invite.keys": "You can also paste or drop one anywhere.",
  camera: "Take a photo",
  choose: "Choose a picture",
  another: "Another picture",
  last: "Back to the last picture",
  reading: "Reading the picture…",

  corners: "Corners",
  "corners.move": "Move the corners",
  "corners.help": "Drag each ring to a corner of the grid.",
  "corners.keys": "Tab and the arrow keys move them too.",
  "corners.anyway":
    "If it is a classic 9×9, put the rings on its corners and read it again. For any other, go to Enter a puzzle and Type in a grid, where you can draw cages and lines.",
  "corners.picture": "Your picture",
  "corners.one": "Corner {number}, {across}% across and {down}% down",
  "corners.back": "Back",
  "corners.read": "Read the grid",

  flat: "The grid in your picture",
  lens: "{cell} in your picture",
  unsure: "unsure",
  "check.some": "{count} ringed cells were hard to read. Compare them with the picture.",
  "check.one": "One ringed cell was hard to read. Compare it with the picture.",
  "check.none": "Compare the grid with the picture. To correct a cell, choose it and type.",
  "check.right": "Looks right",
  "check.next": "Next to check",
  "fault.clash": "{message} One of them is misread, or is your own digit.",
  "fault.much":
    "The ringed cells could not be read. Move the corners, or take a picture that has the whole grid.",
  "fault.none": "These clues have no solution. One is misread, or is your own digit.",
  "fault.several":
    "These clues have several solutions. A clue is missing, or is shown as your own digit.",
  hint: "Get a hint",
  open: "Open",
  anyway: "Open anyway",
});
