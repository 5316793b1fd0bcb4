// Calls whose input is a file or pixels. A picture is read first, and the call is then made of its position.

import { misuse } from "../arguments.js";
import { EngineError } from "../errors.js";
import { look } from "./look.js";

/** @import { Request } from "../types.js" */
/** @import { Picture } from "./types.js" */

/** How pictures' files start, as src/formats/pictures/file.rs has it. */
const SIGNATURE =
  /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avi)|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*)/s;

/** The kinds of error that are about the picture, and not about the call or the engine. */
const REFUSALS = ["unreadable", "unsupported", "limit"];

const BLANK = ".".repeat(81);

/**
 * Whether a file is a picture, whatever its name and type say.
 * @param {Blob} file
 */
export async function isPicture(file) {
  const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  return SIGNATURE.test(String.fromCharCode(...start));
}

/**
 * The picture that an input is, in a form that can go to a worker. Nothing if it is some other file.
 * @param {any} input
 * @returns {Promise<Picture | undefined>}
 */
async function pictureIn(input) {
  if (ArrayBuffer.isView(input.data)) {
    return { width: input.width, height: input.height, data: input.data };
  }
  // A copy, so that the caller's own bitmap stays open. This takes an image or a canvas too.
  if ("width" in input) return createImageBitmap(input);
  const file = new Blob([input]);
  return (await isPicture(file)) ? file : undefined;
}

/**
 * Makes a call whose input is a file or pixels.
 * @template {{result: any}} Answer
 * @param {Request} request as `plainCopy` left it. Its input becomes the position, for any later call
 * @param {AbortSignal} signal
 * @param {((share: number) => void) | undefined} onProgress
 * @param {(other?: Request) => Promise<Answer>} ask puts the request, or another, to the engine
 * @returns {Promise<Answer | {result: unknown}>}
 */
export async function askOfFile(request, signal, onProgress, ask) {
  const { call, input, options = {} } = request;
  const { layout = "", regions, constraints, messages } = options;
  const picture = await pictureIn(input).catch((cause) => {
    throw misuse("engine.not-data", { cause: `${cause}` }, messages);
  });
  if (!picture) {
    request.input = await new Blob([/** @type {BlobPart} */ (input)]).arrayBuffer();
    return ask();
  }
  const hasRules = Boolean(regions || constraints || !["", "9x9", "classic"].includes(layout));
  // The module that the call will need loads meanwhile. Its answer and its faults are of no use here.
  ask({ call: call === "read" ? call : "solve", input: BLANK, options: {} }).catch(() => {});
  let position;
  try {
    const seen = await look(picture, { signal, hasRules, messages, onProgress });
    if (seen.refusal) throw new EngineError(seen.refusal, messages);
    position = /** @type {NonNullable<typeof seen.position>} */ (seen.position);
  } catch (error) {
    // As for a text, `read` lists what it cannot read.
    if (call !== "read" || !(error instanceof EngineError && REFUSALS.includes(error.kind)))
      throw error;
    return { result: [{ error: { kind: error.kind, message: error.message } }] };
  }
  const { puzzle, entered, candidates, unsure } = position;
  request.input = { puzzle, entered, candidates, layout: layout || "9x9" };
  // A picture shows whatever its player jotted down, so the engine judges those marks.
  request.options = { ...options, marking: options.marking ?? "auto" };
  const answer = await ask();
  const record = call === "read" ? answer.result[0] : (answer.result?.record ?? answer.result);
  if (record?.puzzle) {
    Object.assign(record, entered && { entered }, candidates && { candidates }, { unsure });
  }
  return answer;
}
