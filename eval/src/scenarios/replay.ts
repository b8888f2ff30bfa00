import { Model } from "@shellyard/model-client";

/** A model that makes the given moves, whatever it is told, and then repeats its last reply. */
export class Replay extends Model {
  constructor(moves: readonly string[]) {
    super({ baseUrl: "http://replay.invalid", model: "replay", toolMode: "json" });
    const left = [...moves];
    const lastReply = moves.findLast((move) => !move.startsWith("$ ")) ?? "Done.";
    this.complete = async () => {
      const move = left.shift() ?? lastReply;
      const answer = move.startsWith("$ ") ? { command: move.slice(2) } : { reply: move };
      const text = JSON.stringify(answer);
      return { message: { role: "assistant", content: text }, text, calls: [], ending: "complete" };
    };
  }

  override async contextTokens(): Promise<number> {
    return 32_000;
  }
}
