const CTRL_RIGHT_BRACKET = 0x1d;
const ENTER = 0x0d;
const NEWLINE = 0x0a;
const TILDE = 0x7e;
const DOT = 0x2e;

/** Finds the keys that detach: Ctrl-], or ssh's Enter ~ . for keyboards that lack the bracket. */
export class DetachKeys {
  #state: "line-start" | "tilde" | "mid-line" = "line-start";

  /** The keys that are for the shell, and whether the user then asked to detach. */
  read(keys: Uint8Array): { typed: Uint8Array; detaches: boolean } {
    const typed: number[] = [];
    for (const key of keys) {
      if (key === CTRL_RIGHT_BRACKET || (this.#state === "tilde" && key === DOT)) {
        return { typed: Uint8Array.from(typed), detaches: true };
      }
      if (this.#state === "line-start" && key === TILDE) {
        this.#state = "tilde";
        continue;
      }
      if (this.#state === "tilde" && key !== TILDE) typed.push(TILDE);
      typed.push(key);
      this.#state = key === ENTER || key === NEWLINE ? "line-start" : "mid-line";
    }
    return { typed: Uint8Array.from(typed), detaches: false };
  }
}
