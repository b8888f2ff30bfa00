import { setImmediate as yieldToOthers } from "node:timers/promises";
import { Classifier, type Sample } from "./classifier.ts";
import { featuresOf, isPair } from "./features.ts";
import type { Job } from "./job.ts";
import { CHANGING, JOBS } from "./jobs/index.ts";
import { kindOf, slotsIn, withKinds } from "./slots.ts";
import { CLAUSE, termsOf, UNKNOWN } from "./terms.ts";

export interface Phrasing {
  job: Job;
  text: string;
  terms: string[];
  features: string[];
}

export interface Phrasebook {
  classifier: Classifier<Job>;
  phrasings: Phrasing[];
  /** For each feature of any phrasing, how much it tells. */
  rarity: Map<string, number>;
}

const PASSES = 8;
/** In learning, this share of words is made unknown, as many of a real request's will be. */
const BLURRED_SHARE = 0.12;
/** And this share of phrasings gets a clause of noise, as from a student who gives a reason. */
const ASIDE_SHARE = 0.15;
const PAIR_WEIGHT = 0.3;

/** Gives the same result on every run. */
export async function learnPhrasebook(): Promise<Phrasebook> {
  const phrasings: Phrasing[] = [];
  for (const job of JOBS) {
    for (const text of job.phrasings) {
      const terms = termsOf(withKinds(text));
      phrasings.push({ job, text, terms, features: featuresOf(terms) });
    }
    await yieldToOthers();
  }
  const uses = Map.groupBy(
    phrasings.flatMap(({ features }) => features),
    (feature) => feature,
  );
  const rarity = new Map<string, number>();
  for (const [feature, { length }] of uses) {
    rarity.set(feature, Math.log(phrasings.length / length) * (isPair(feature) ? PAIR_WEIGHT : 1));
  }
  const classifier = new Classifier(JOBS.map((label) => ({ label, traits: traitsOf(label) })));
  await classifier.learn(noisy(phrasings));
  return { classifier, phrasings, rarity };
}

/** The command itself, each program in it, and the kinds of name that it takes. */
function traitsOf(job: Job): string[] {
  const programs = job.command.match(/(?<=^|\| |&& )[a-z]+(?: -i| -[cx](?=\w*f))?|>+/g) ?? [];
  const kinds = [...new Set(slotsIn(job.command))].map(kindOf);
  const counted = kinds.map((kind, at) => (kinds.indexOf(kind) < at ? `another ${kind}` : kind));
  const effect = CHANGING.includes(job) ? "changes" : "reads";
  return [...new Set([`= ${job.command}`, ...programs, ...counted, effect])];
}

/** Every phrasing, several times over, in a scattered order and with noise. */
function* noisy(phrasings: readonly Phrasing[]): Generator<Sample<Job>> {
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48_271) % 0x7fff_ffff;
    return seed / 0x7fff_ffff;
  };
  const isWord = (term: string): boolean => /^\w/.test(term);
  const words = phrasings.flatMap(({ terms }) => terms).filter(isWord);
  const anyWord = (): string => words[Math.floor(random() * words.length)] ?? UNKNOWN;
  const aside = (): string[] =>
    random() < ASIDE_SHARE ? [CLAUSE, anyWord(), UNKNOWN, anyWord()] : [];

  for (let pass = 0; pass < PASSES; pass++) {
    const placed = phrasings.map((phrasing) => ({ phrasing, place: random() }));
    for (const { phrasing } of placed.sort((a, b) => a.place - b.place)) {
      const blurred = phrasing.terms.map((term) =>
        isWord(term) && random() < BLURRED_SHARE ? UNKNOWN : term,
      );
      yield { label: phrasing.job, features: featuresOf([...aside(), ...blurred, ...aside()]) };
    }
  }
}
