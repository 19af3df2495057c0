// One kind of build, such as the proof: how far it has got, and then its files or what stopped it.

import { counted, setText } from "../../dom.js";
import { button, el, fill } from "../elements.js";
import { findingButton } from "../findings.js";
import { icon } from "../icons.js";
import { attempt, refusalBlock } from "../messages.js";
import { Refusal, refresher } from "../server.js";
import { isSameVariant, store } from "../store.js";
import { printAct, printView } from "./calls.js";
import { madeBlock } from "./files.js";

/**
 * @typedef {import("../store.js").Finding} Finding
 * @typedef {import("./files.js").Made} Made
 * @typedef {{folder: string, file: string, variant: import("../store.js").Variant, target: string, id: string, doing: string, number: number,
 *   total: number, state: "running" | "cancelling" | "done" | "failed" | "cancelled"}} Build
 * @typedef {{findings: Finding[], unlisted: number, made: Made | null}} Outcome
 */

/** These are about this computer, so there is nothing in the project for a click to go to. */
const NOT_THE_DECKS = ["write-failed", "worker-stopped", "file-in-the-way", "tts-not-found", "bad-profile"];
/** @param {Finding} finding */
const isInDeck = ({ file, code }) => Boolean(file) && !NOT_THE_DECKS.includes(code);

/** Return the open project's builds, in the variant that is shown. @returns {Build[]} */
export function builds() {
  const { project, variant, builds: all = [] } = store.news;
  return /** @type {Build[]} */ (all).filter(
    (each) =>
      each.folder === project?.folder && each.file === project?.file && isSameVariant(each.variant, variant),
  );
}

/** @param {Build | undefined} build */
export const isUnderWay = (build) => build?.state === "running" || build?.state === "cancelling";

/** @param {Finding[]} findings */
export function findingList(findings) {
  /** @param {Finding} finding */
  const row = (finding) => {
    const { code, file, message } = finding;
    if (isInDeck(finding)) return findingButton(finding);
    const isNamed = file && code !== "write-failed";
    return refusalBlock(new Refusal({ ...finding, message: isNamed ? `${file}: ${message}` : message }));
  };
  return el("ul", { class: "print-findings" }, ...findings.map((finding) => el("li", {}, row(finding))));
}

export class BuildView {
  #target;
  #wrap;
  #bar = el("progress", { "aria-label": "Progress" });
  #step = el("span");
  #cancel = button("Cancel", () => attempt(this.#cancel, printAct("cancel", { target: this.#target })));
  #progress = el("div", { class: "print-progress", hidden: true }, this.#bar, this.#step, this.#cancel);
  #outcome = el("div", { class: "print-outcome", role: "status" });
  element = el("div", { class: "print-build" }, this.#progress, this.#outcome);
  /** The id of the build whose outcome has been asked for. */
  #asked = "";
  #isWanted = true;
  #ask = refresher(
    () => printView("outcome", { target: this.#target }),
    (outcome) => this.#show(outcome),
    (refusal) => fill(this.#outcome, refusalBlock(refusal)),
  );

  /**
   * @param {string} target @param {string} label
   * @param {() => Promise<unknown>} start
   * @param {{primary?: boolean, icon?: string, wrap?: (files: Node, made: Made) => Node}} options
   *   `wrap` adds to the list of the files.
   */
  constructor(target, label, start, { wrap = (files) => files, ...look } = {}) {
    this.#target = target;
    this.#wrap = wrap;
    /** It keeps the focus while it cannot be used, which a disabled button would lose. */
    this.button = button(label, () => this.button.ariaDisabled === "true" || this.#start(start), look);
  }

  get #build() {
    return builds().find(({ target }) => target === this.#target);
  }

  /** Say whether there is anything to make. @param {boolean} isWanted */
  enable(isWanted) {
    this.#isWanted = isWanted;
    this.update();
  }

  /** Call it whenever there is news. */
  update() {
    const build = this.#build;
    const isRunning = isUnderWay(build);
    this.button.ariaDisabled = `${isRunning || !this.#isWanted}`;
    if (!isRunning && document.activeElement === this.#cancel) this.button.focus();
    this.#progress.hidden = !isRunning;
    if (!build) return;
    if (isRunning) {
      fill(this.#outcome);
      this.#showStep(build);
    } else if (this.#asked !== build.id) {
      this.#asked = build.id;
      this.#ask();
    }
  }

  /** @param {() => Promise<unknown>} start */
  async #start(start) {
    await attempt(this.button, start());
    this.update();
  }

  /** @param {Build} build */
  #showStep({ state, doing, number, total }) {
    const count = total ? ` ${number.toLocaleString("en")} of ${total.toLocaleString("en")}` : "…";
    setText(this.#step, state === "cancelling" ? "Stopping…" : doing + count);
    if (total) [this.#bar.max, this.#bar.value] = [total, number];
    else this.#bar.removeAttribute("value");
  }

  /** @param {Outcome} outcome */
  #show({ findings, unlisted, made }) {
    const state = this.#build?.state;
    if (isUnderWay(this.#build)) return;
    const errors = findings.filter(({ severity }) => severity === "error");
    const others = findings.filter(({ severity }) => severity === "warning");
    const kept = made ? " The earlier files are as they were." : "";
    const [tone, verdict] =
      state === "cancelled"
        ? ["note", `Cancelled.${kept}`]
        : state === "failed"
          ? ["error", `Nothing was made.${errors.some(isInDeck) ? " Click an error to go and mend it." : ""}`]
          : ["warning", errors.length > 0 && "Made in spite of these errors:"];
    const notes = [...others, ...findings.filter(({ severity }) => severity === "note")];
    fill(
      this.#outcome,
      verdict && el("p", { class: `print-verdict ${tone}` }, icon(tone), verdict),
      errors.length > 0 && findingList(errors),
      made && this.#wrap(madeBlock(this.#target, made, state !== "done"), made),
      state === "done" &&
        notes.length > 0 &&
        el(
          "details",
          {},
          el(
            "summary",
            {},
            others.length ? counted(others.length, "warning") : counted(notes.length, "note"),
          ),
          findingList(notes),
        ),
      unlisted > 0 && el("small", {}, `${counted(unlisted, "more finding")} not listed.`),
    );
  }
}
