import { storable } from "@shellyard/protocol";
import type { Secrets } from "../hints/secrets.ts";
import type { Intervention, Moment, Monitor, Step, Trajectory } from "../trajectory.ts";
import type { Turn } from "../turn.ts";

/** Keeps a turn's trajectory for the monitor, and records what the monitor says. */
export class Watch {
  readonly steps: Step[] = [];
  readonly #interventions: Trajectory["interventions"][number][] = [];
  readonly #turn: Turn;
  readonly #secrets: Secrets;
  readonly #monitor: Monitor | undefined;
  readonly #shown: readonly string[];

  constructor(turn: Turn, secrets: Secrets, monitor?: Monitor, shown: readonly string[] = []) {
    this.#turn = turn;
    this.#secrets = secrets;
    this.#monitor = monitor;
    this.#shown = shown;
  }

  async consult(moment: Moment): Promise<Intervention | undefined> {
    const { turnId, text: goal, mode } = this.#turn;
    const interventions = this.#interventions;
    const trajectory = { goal, mode, steps: this.steps, interventions, shown: this.#shown };
    const intervention = await this.#monitor?.(trajectory, moment);
    if (!intervention) return undefined;

    interventions.push({ ...intervention, afterSteps: this.steps.length });
    const text = storable(this.#secrets.mask(intervention.summary));
    const data = { turnId, kind: intervention.kind, text };
    await this.#turn.record({ type: "monitor.intervention", data });
    return intervention;
  }
}
