import { setImmediate as yieldToOthers } from "node:timers/promises";

export interface Category<Label> {
  label: Label;
  /** What it has in common with others. Whatever is learnt of one is learnt of all that share it. */
  traits: readonly string[];
}

export interface Sample<Label> {
  label: Label;
  features: readonly string[];
}

const LEARNING_RATE = 0.06;
/** An error smaller than this is not worth the time that it takes to learn from. */
const LEAST_ERROR = 0.01;
const SAMPLES_AT_A_TIME = 50;

/** Softmax regression, in which a category's score is the sum of its traits' scores. */
export class Classifier<Label> {
  readonly #labels: Label[];
  readonly #traitsOf: number[][];
  readonly #traitCount: number;
  /** For each feature, its weight for each trait. */
  readonly #weights = new Map<string, Float32Array>();

  constructor(categories: readonly Category<Label>[]) {
    const traits = [...new Set(categories.flatMap((category) => category.traits))];
    this.#labels = categories.map(({ label }) => label);
    this.#traitsOf = categories.map((one) => one.traits.map((trait) => traits.indexOf(trait)));
    this.#traitCount = traits.length;
  }

  /** Pauses often, since the process that learns also carries students' keystrokes. */
  async learn(samples: Iterable<Sample<Label>>): Promise<void> {
    let seen = 0;
    for (const { label, features } of samples) {
      const rows = features.map((feature) => this.#rowFor(feature));
      this.#chances(rows).forEach((chance, index) => {
        const error = (this.#labels[index] === label ? 1 : 0) - chance;
        if (Math.abs(error) < LEAST_ERROR) return;
        for (const trait of this.#traitsOf[index] ?? []) {
          for (const row of rows) row[trait] = (row[trait] ?? 0) + LEARNING_RATE * error;
        }
      });
      if (++seen % SAMPLES_AT_A_TIME === 0) await yieldToOthers();
    }
  }

  /** Every label with its chance of being right, likeliest first. `prior` weighs each one's odds. */
  rank(
    features: readonly string[],
    prior: (label: Label) => number,
  ): { label: Label; chance: number }[] {
    const chances = this.#chances(features.flatMap((feature) => this.#weights.get(feature) ?? []));
    const odds = this.#labels.map((label, index) => (chances[index] ?? 0) * prior(label));
    const sum = odds.reduce((all, one) => all + one, Number.MIN_VALUE);
    return this.#labels
      .map((label, index) => ({ label, chance: (odds[index] ?? 0) / sum }))
      .sort((a, b) => b.chance - a.chance);
  }

  #rowFor(feature: string): Float32Array {
    const row = this.#weights.get(feature) ?? new Float32Array(this.#traitCount);
    this.#weights.set(feature, row);
    return row;
  }

  #chances(rows: readonly Float32Array[]): number[] {
    const scores = new Float32Array(this.#traitCount);
    for (const row of rows) {
      for (let at = 0; at < row.length; at++) scores[at] = (scores[at] ?? 0) + (row[at] ?? 0);
    }
    const totals = this.#traitsOf.map((traits) =>
      traits.reduce((sum, trait) => sum + (scores[trait] ?? 0), 0),
    );
    const highest = Math.max(...totals);
    const odds = totals.map((total) => Math.exp(total - highest));
    const sum = odds.reduce((all, one) => all + one, 0);
    return odds.map((one) => one / sum);
  }
}
