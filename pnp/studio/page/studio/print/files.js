// The files that a build has made, with the ways to get at them.

import { counted } from "../../dom.js";
import { button, el } from "../elements.js";
import { icon } from "../icons.js";
import { attempt } from "../messages.js";
import { printAct, printAddress, printView } from "./calls.js";

/**
 * @typedef {{name: string, bytes: number}} Pdf
 * @typedef {{time: number, summary: string[], details: {only: string[], looks: string, printing: string} | null,
 *   folder: string, count: number, bytes: number, pdfs: Pdf[], zip: string}} Made
 */

/** @param {number} bytes */
const sizeOf = (bytes) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

/** @param {Event} event */
const pressed = (event) => /** @type {HTMLElement} */ (event.currentTarget);

/** @param {Event} event @param {string} route @param {{target: string, name?: string}} given */
async function download(event, route, given) {
  const answer = await attempt(pressed(event), printView("still-there", { target: given.target }));
  if (answer !== undefined) el("a", { href: printAddress(route, given), download: "" }).click();
}

/** @param {string} target @param {Pdf} pdf */
function pdfRow(target, { name, bytes }) {
  const open = button("Open", (event) => attempt(pressed(event), printAct("open", { target, name })), {
    icon: "open",
  });
  open.ariaLabel = `Open ${name}`;
  const save = button(`Download ${name}`, (event) => download(event, "pdf", { target, name }), {
    icon: "import",
    bare: true,
  });
  const words = el("p", {}, name, el("small", {}, sizeOf(bytes)));
  return el("li", {}, icon("file"), words, el("div", { class: "buttons" }, open, save));
}

/** @param {string} target @param {Made} made @param {boolean} isEarlier */
export function madeBlock(target, { time, summary, folder, count, bytes, pdfs, zip }, isEarlier) {
  if (!count) return el("p", { class: "muted" }, "There was nothing to print.");
  const clock = new Date(time * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const about = `${zip || counted(count, "file")} in ${folder}, ${sizeOf(bytes)}, made ${isEarlier ? "earlier, " : ""}at ${clock}`;
  const show = button(
    "Show folder",
    (event) => attempt(pressed(event), printAct("show-folder", { target })),
    { icon: "folder", quiet: true },
  );
  const save = button("Download zip", (event) => download(event, "zip", { target }), {
    icon: "import",
    quiet: true,
  });
  return el(
    "div",
    { class: "print-made" },
    pdfs.length > 0 && el("ul", {}, ...pdfs.map((pdf) => pdfRow(target, pdf))),
    el(
      "div",
      { class: "print-folder" },
      el("p", {}, about),
      el("div", { class: "buttons" }, show, (count > 1 || zip !== "") && save),
    ),
    ...summary.map((line) => el("small", {}, line)),
  );
}
