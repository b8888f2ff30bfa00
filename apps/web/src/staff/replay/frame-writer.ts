import type { Terminal } from "@xterm/xterm";
import { type Frame, reached } from "./cast.ts";

/** Draws a recording at any position. Of many seeks during one drawing, only the last is drawn. */
export class FrameWriter {
  readonly #screen: Pick<Terminal, "write">;
  readonly #frames: Frame[];
  #drawn = 0;
  #wanted = 0;
  #drawing = false;

  constructor(screen: Pick<Terminal, "write">, frames: Frame[]) {
    this.#screen = screen;
    this.#frames = frames;
  }

  show(position: number): void {
    this.#wanted = reached(this.#frames, position);
    this.#draw();
  }

  #draw(): void {
    if (this.#drawing || this.#wanted === this.#drawn) return;
    // A terminal cannot be run backwards.
    const from = this.#wanted > this.#drawn ? this.#drawn : 0;
    const frames = this.#frames.slice(from, this.#wanted);
    this.#drawn = this.#wanted;
    this.#drawing = true;
    this.#screen.write(frames.map(({ text }) => text).join(""), () => {
      this.#drawing = false;
      this.#draw();
    });
  }
}
