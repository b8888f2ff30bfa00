import { storable } from "@shellyard/protocol";
import type { Secrets } from "../hints/secrets.ts";
import type { Action } from "../tools/tools.ts";
import type { Proposer } from "../turn/proposer.ts";
import { ANSWER_CAUGHT } from "../turn/remarks.ts";
import { say } from "../turn/say.ts";
import type { Intervention, Moment, Monitor, Step, Trajectory } from "../turn/trajectory.ts";
import type { Turn } from "../turn/turn.ts";
import type { Hooks, Remark, Reply } from "./loop.ts";

export interface ReviewSettings {
  turn: Turn;
  source: Proposer["source"];
  secrets: Secrets;
  monitor?: Monitor | undefined;
  /** What the proposer was shown unasked. */
  shown?: readonly string[];
  /** The commands and outputs of earlier turns that it was shown. */
  recalled?: readonly string[];
}

/** The loop's hooks for one turn: they consult the monitor, and keep an exercise's answer back. */
export class Review implements Hooks {
  readonly steps: Step[] = [];
  /** What has to be done to the reply that was let through. */
  verdict: "unverified" | "withheld" | undefined;
  readonly #settings: ReviewSettings;
  readonly #interventions: Trajectory["interventions"][number][] = [];
  #hasCaughtAnswer = false;

  constructor(settings: ReviewSettings) {
    this.#settings = settings;
  }

  atStart(): Promise<Remark | undefined> {
    return this.#consult({ at: "start" });
  }

  async onText(text: string): Promise<void> {
    const { turn, source, secrets } = this.#settings;
    if (!(await secrets.givenAwayBy(text))) await say(turn, { text, source });
  }

  beforeCall({ tool, command }: Action): Promise<Remark | undefined> {
    return this.#consult({ at: "before-step", tool, command });
  }

  afterCall(step: Step): Promise<Remark | undefined> {
    this.steps.push(step);
    return this.#consult({ at: "after-result" });
  }

  async beforeReply({ text }: Reply): Promise<Remark | undefined> {
    if (await this.#settings.secrets.givenAwayBy(text)) {
      const blocks = !this.#hasCaughtAnswer;
      this.#hasCaughtAnswer = true;
      this.verdict = blocks ? undefined : "withheld";
      return { message: ANSWER_CAUGHT, blocks };
    }
    const intervention = await this.#consult({ at: "before-answer", answer: text });
    this.verdict = intervention?.unverified ? "unverified" : undefined;
    return intervention;
  }

  async #consult(moment: Moment): Promise<Intervention | undefined> {
    const { turn, secrets, monitor, shown = [], recalled = [] } = this.#settings;
    const { turnId, text: goal, mode } = turn;
    const interventions = this.#interventions;
    const intervention = monitor?.(
      { goal, mode, steps: this.steps, interventions, shown, recalled },
      moment,
    );
    if (!intervention) return undefined;

    interventions.push({ ...intervention, afterSteps: this.steps.length });
    const text = storable(secrets.mask(intervention.summary));
    const data = { turnId, kind: intervention.kind, text };
    await turn.record({ type: "monitor.intervention", data });
    return intervention;
  }
}
