import { asRoot, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import type { Sandboxes } from "../run/task.ts";
import type { Problem } from "./dataset.ts";
import { departure, type Outcome, type Reference, whyUnusable } from "./judge.ts";
import { setUp } from "./machine.ts";

/** Why a command cannot serve as a reference, in words that follow "it". */
type Unusable = string;

/** Runs a problem's reference commands when they are first needed, and keeps what they did. */
export class References {
  readonly #problem: Problem;
  readonly #known = new Map<string, Reference | Unusable>();

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  /** Those that an attempt can be judged by, in the dataset's order. */
  async *usable(sandboxes: Sandboxes): AsyncGenerator<Reference> {
    for (const command of this.#problem.references) {
      const reference = this.#known.get(command) ?? (await this.#establish(command, sandboxes));
      this.#known.set(command, reference);
      if (typeof reference !== "string") yield reference;
    }
  }

  get faults(): Unusable[] {
    return [...new Set(this.#known.values())].filter((known) => typeof known === "string");
  }

  async #establish(command: string, sandboxes: Sandboxes): Promise<Reference | Unusable> {
    const first = await this.#observe(command, sandboxes);
    if (typeof first === "string") return first;
    const contents = [...first.changes.values()].map(({ text, digest }) => text ?? digest);
    const mayVary = /\d/.test([first.text, ...contents].join(""));
    const second = mayVary ? await this.#observe(command, sandboxes) : first;
    if (typeof second === "string") return second;
    const reference = { first, second };
    return departure(second, reference, this.#problem.query)
      ? "gives another result each time"
      : reference;
  }

  async #observe(command: string, sandboxes: Sandboxes): Promise<Outcome | Unusable> {
    const sandbox = await sandboxes.take(asRoot(SHIPPED_ENVIRONMENTS.base));
    try {
      const machine = await setUp(this.#problem.machine, sandbox);
      await machine.run({ command, cwd: "/" });
      const [result, changes] = [machine.results.get(command), await machine.changes()];
      if (!result || !changes) return "breaks the sandbox";
      const outcome = { command, text: result.output, changes };
      return whyUnusable(result, outcome) ?? outcome;
    } finally {
      await sandbox.destroy();
    }
  }
}
