import { type CurrentModel, readiness } from "@shellyard/models";
import type { ModelReadiness } from "@shellyard/protocol";

const FRESH_MS = 5_000;

/** Asks the model's server how it is, at most once in a few seconds however many students ask. */
export class ModelLookout {
  readonly #current: CurrentModel;
  #last: { of: object; until: number; answer: Promise<ModelReadiness> } | undefined;

  constructor(current: CurrentModel) {
    this.#current = current;
  }

  async readiness(): Promise<ModelReadiness> {
    const { model, settings } = await this.#current.get();
    if (this.#last?.of !== model || Date.now() > this.#last.until) {
      const answer = readiness(model, settings.model);
      this.#last = { of: model, until: Date.now() + FRESH_MS, answer };
    }
    return this.#last.answer;
  }
}
