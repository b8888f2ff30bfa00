import type { SessionEvent, SessionState } from "@shellyard/protocol";
import type { Input } from "../terminal/input.ts";
import { paint, printJson } from "../terminal/output.ts";
import type { News } from "./follow-events.ts";
import { linesFor } from "./wording.ts";

const ERASE_LINE = "\r\x1b[K";
const WAITS: Partial<Record<SessionState, string>> = {
  queued: "Waiting for a sandbox…",
  starting: "Starting your sandbox…",
};

/** How a chat is shown. */
export interface Transcript {
  show(news: News): void;
  /** The result of a slash command. `text` is already safe to print. */
  reply(name: string, data: unknown, text: string): void;
  /** A message is on its way. `echoed` says that the user's typing already shows it. */
  sending(text: string, echoed: boolean): void;
  /** Leaves the cursor at the start of an empty line. */
  settle(): void;
}

export const jsonTranscript: Transcript = {
  show: (news) => "seq" in news && printJson(news),
  reply: (name, data) => printJson({ type: `chat.${name}`, data }),
  sending() {},
  settle() {},
};

interface Screen {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** The transcript as text. A terminal gets drafts and progress, and a file only the final text. */
export class TextTranscript implements Transcript {
  readonly #screen: Screen;
  readonly #input: Pick<Input, "above" | "prompting">;
  #state: SessionState;
  /** What has been printed of the tutor's next message. */
  #draft = "";
  #showsProgress = false;
  #working = false;
  #echoed: string | undefined;
  #lastNotice: string | undefined;

  constructor(screen: Screen, input: Pick<Input, "above" | "prompting">, state: SessionState) {
    this.#screen = screen;
    this.#input = input;
    this.#state = state;
  }

  show(news: News): void {
    if ("seq" in news) this.#showEvent(news);
    else if (news.type === "tutor.delta") this.#stream(news);
    else if (news.type === "model.queue") {
      this.#progress(news.place > 0 ? `Number ${news.place} in line for the model…` : undefined);
    } else if (news.type === "connection") {
      this.#print([paint(news.lost ? "Connection lost. Trying again…" : "Connected.", "dim")]);
    }
  }

  reply(_name: string, _data: unknown, text: string): void {
    this.#print([text.trimEnd()]);
  }

  sending(text: string, echoed: boolean): void {
    this.#echoed = echoed ? text : undefined;
  }

  settle(): void {
    this.#clearProgress();
    if (this.#draft && !this.#draft.endsWith("\n")) this.#screen.write("\n");
    this.#draft = "";
  }

  #showEvent(event: SessionEvent): void {
    const { type, data } = event;
    if (type === "session.state") this.#state = data.state;
    if (type === "tutor.message") this.#finishDraft(data.text);
    if (type === "monitor.intervention") this.#withdrawDraft();
    if (!this.#isOldNews(event)) this.#print(linesFor(event));

    if (type === "student.message" || type === "approval.answered") this.#working = true;
    if (type === "turn.ended" || type === "approval.requested") this.#working = false;
    if (this.#working) this.#progress();
    else this.#clearProgress();
    if (type === "turn.ended") this.settle();
  }

  #isOldNews({ type, data }: SessionEvent): boolean {
    if (type === "student.message" && data.text === this.#echoed) {
      this.#echoed = undefined;
      return true;
    }
    // Every turn reports that the model is unavailable. Show that once, until the model answers
    // again.
    if (type === "tutor.message" && data.source === "model") this.#lastNotice = undefined;
    if (type !== "session.notice" || !data.turnId || data.offerReset) return false;
    const repeated = data.text === this.#lastNotice;
    this.#lastNotice = data.text;
    return repeated;
  }

  #stream({ text, restart }: { text: string; restart?: true }): void {
    if (!this.#screen.isTTY || this.#input.prompting) return;
    if (restart) this.#withdrawDraft();
    const piece = this.#draft ? text : text.trimStart();
    if (!piece) return;
    this.#clearProgress();
    this.#screen.write(paint(piece));
    this.#draft += piece;
  }

  /** Streamed pieces can be missed or withdrawn, so the final message replaces the draft. */
  #finishDraft(message: string): void {
    const text = message.trim();
    if (this.#draft.trimEnd() === text) this.settle();
    else if (this.#draft && text.startsWith(this.#draft)) {
      this.#stream({ text: text.slice(this.#draft.length) });
      this.settle();
    } else {
      this.#withdrawDraft();
      this.#print([paint(text)]);
    }
  }

  #withdrawDraft(): void {
    if (this.#draft) this.#print([paint("(That draft was withdrawn.)", "dim")]);
  }

  #print(lines: string[]): void {
    if (lines.length === 0) return;
    this.settle();
    this.#input.above(() => this.#screen.write(`${lines.join("\n")}\n`));
  }

  #progress(text = WAITS[this.#state] ?? "Working…"): void {
    if (!this.#screen.isTTY || this.#input.prompting || this.#draft) return;
    this.#screen.write(ERASE_LINE + paint(text, "dim"));
    this.#showsProgress = true;
  }

  #clearProgress(): void {
    if (this.#showsProgress) this.#screen.write(ERASE_LINE);
    this.#showsProgress = false;
  }
}
