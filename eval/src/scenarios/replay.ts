import { Model } from "@shellyard/agent";

/** A model that makes the given moves, whatever it is told, and then repeats its last reply. */
export class Replay extends Model {
  constructor(moves: readonly string[]) {
    super({ baseUrl: "http://replay.invalid", model: "replay", toolMode: "json" });
    const left = [...moves];
    const lastReply = moves.findLast((move) => !move.startsWith("$ ")) ?? "Done.";
    this.endpoint.complete = async () => {
      const move = left.shift() ?? lastReply;
      const answer = move.startsWith("$ ") ? { command: move.slice(2) } : { reply: move };
      return { text: JSON.stringify(answer), calls: [], cutShort: false };
    };
  }

  override async contextTokens(): Promise<number> {
    return 32_000;
  }
}
