// Prints results as Markdown tables, a row as soon as it is measured.

/** @param {number} seconds */
export function duration(seconds) {
  /** @type {[number, string]} */
  const [scale, unit] = seconds < 1e-3 ? [1e6, "µs"] : seconds < 1 ? [1e3, "ms"] : [1, "s"];
  return `${Number((seconds * scale).toPrecision(3))} ${unit}`;
}

export class Report {
  #heading = "";

  /** @param {Record<string, string | number>} cells by column; new columns start a new table */
  row(cells) {
    const columns = Object.keys(cells);
    const heading = `| ${columns.join(" | ")} |`;
    if (heading !== this.#heading) console.log(`\n${heading}\n|${"---|".repeat(columns.length)}`);
    this.#heading = heading;
    console.log(`| ${Object.values(cells).join(" | ")} |`);
  }

  /**
   * @param {string} work
   * @param {string} peer
   * @param {{ours: number, theirs?: number}} times seconds a puzzle; the peer's only if its command was given
   */
  race(work, peer, { ours, theirs }) {
    this.row({
      work,
      ours: duration(ours),
      peer,
      theirs: theirs ? duration(theirs) : "not given",
      "times as fast": theirs ? (theirs / ours).toFixed(2) : "",
    });
  }

  /**
   * @param {string} what
   * @param {string | number} measured
   */
  figure(what, measured) {
    this.row({ what, measured });
  }
}
