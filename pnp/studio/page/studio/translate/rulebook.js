// The rulebook beside its translation.

import { arrange, setText } from "../../dom.js";
import { button, el, emptyState } from "../elements.js";
import { TextEditor } from "../game/text-editor.js";
import { attempt } from "../messages.js";
import { act } from "../server.js";

/** @typedef {{source: string, file: string, text: string | null}} Rulebook */

export class RulebookPair {
  element = el("div", { class: "translate-rulebook" });
  #source = el("pre", { dir: "auto", tabindex: 0, "aria-label": "The rulebook as it is written" });
  /** @type {Map<string, TextEditor>} Each is kept, since it may hold something yet to be saved. */
  #editors = new Map();
  #none = emptyState("book", "The game has no rulebook", "Write one in Game, and translate it here.");
  #uncopied;

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    const start = async () => {
      await act("translate/copy-rulebook");
      // This notes which version of the rulebook the copy follows.
      await act("translate/gather", { language });
    };
    const copy = button("Start from a copy", () => attempt(copy, start()), { primary: true });
    const advice = "Leave the lines that start with ::: as they are. What they print is translated for you.";
    this.#uncopied = emptyState("book", "The rulebook is not translated", advice, copy);
  }

  /** @param {Rulebook | null} rulebook */
  show(rulebook) {
    if (!rulebook) return arrange(this.element, [this.#none]);
    const { source, file, text } = rulebook;
    setText(this.#source, source);
    if (text === null) return arrange(this.element, [this.#source, this.#uncopied]);
    const editor = this.#editors.get(file) ?? new TextEditor(file, true);
    this.#editors.set(file, editor);
    editor.area.lang = this.language;
    arrange(this.element, [this.#source, editor.element]);
    editor.show(text);
    editor.mark();
  }
}
