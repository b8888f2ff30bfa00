import { posix } from "node:path";
import { CHANGING, LOOKING, type Recipe } from "../prompts/reference-card.ts";
import { withoutCourtesy, withoutQuoted } from "../request/intent.ts";
import type { Entry } from "./survey.ts";

const MOST_RECIPES = 3;
/** A recipe that scores less than this share of the best is more likely to mislead than help. */
const LEAST_SHARE = 0.8;
const LEAST_SCORE = 2;
const MOST_TIED = 4;
const QUESTION = /^(?:what|which|who|where|when|how|is|are|do|does|did|at)s?\b/i;
const LOOK =
  /^(?:show|display|view|see|tell me|let me (?:see|read|look|view|know))\b(?! (?:me )?how\b)/i;
/** An "and" before a verb, and not one between two names. */
const NEXT_STEP =
  /\b(?:and then|then|and)\b(?! (?:file|folder|the|my|then)\b)(?= \w+ (?:it|them|me|in|into|to|a|an|the|\S+ \S+)\b)/i;
const SMALL_WORDS = new Set(
  "a an the in is it of to or that by one what my me but at for on".split(" "),
);

const CARD = [...LOOKING, ...CHANGING].map((recipe) => {
  const [job, , alsoCalled, cue] = recipe;
  return { recipe, cue, words: new Set(cue && !alsoCalled ? [] : wordsOf(`${job} ${alsoCalled}`)) };
});

/** The lines of the reference card that share the most telling words with each step of a request. */
export function nearestRecipes(request: string, mentioned: readonly Entry[]): Recipe[] {
  const ranked = withoutNames(request, mentioned).split(NEXT_STEP).map(withoutCourtesy).map(rank);
  const firsts = ranked.flatMap((recipes) => recipes.slice(0, 1));
  const seconds = ranked.flatMap((recipes) => recipes.slice(1, 2));
  return [...new Set([...firsts, ...seconds])].slice(0, MOST_RECIPES);
}

/** A name says nothing of the job ("my reading list"), but its kind and an archive's type do. */
function withoutNames(request: string, mentioned: readonly Entry[]): string {
  let text = withoutQuoted(request).replace(
    /\S*?\w\.(?:(tar\.gz|tgz|tar|zip)|\w+)\b/gi,
    " $1 file",
  );
  for (const { path, isDirectory } of mentioned) {
    const name = RegExp.escape(posix.parse(path).name);
    const spoken = new RegExp(`(?<= )${name}(?: list)?\\b`, "gi");
    text = text.replace(spoken, isDirectory ? "folder" : "file");
  }
  return text.replace(/\s+/g, " ").replace(/\b(file|folder)(?: \1\b)+/g, "$1");
}

function rank(step: string): Recipe[] {
  const candidates = QUESTION.test(step) || LOOK.test(step) ? CARD.slice(0, LOOKING.length) : CARD;
  const cued = candidates.find(({ cue }) => cue?.test(step.toLowerCase()));
  if (cued) return [cued.recipe];

  const said = [...new Set(wordsOf(step))];
  // The first word is usually the verb, which counts double unless it could mean anything.
  const verb = ["make", "show", "file", "folder"].includes(said[0] ?? "") ? undefined : said[0];
  const scored = candidates
    .map(({ recipe, words }) => {
      const weights = said.map((word) =>
        words.has(word) ? rarity(word) * (word === verb ? 2 : 1) : 0,
      );
      return { recipe, score: weights.reduce((sum, weight) => sum + weight, 0) };
    })
    .sort((a, b) => b.score - a.score);
  const least = Math.max(LEAST_SCORE, (scored[0]?.score ?? 0) * LEAST_SHARE);
  const near = scored.filter(({ score }) => score >= least);
  return near.length > MOST_TIED ? [] : near.map(({ recipe }) => recipe);
}

function rarity(word: string): number {
  return Math.log(CARD.length / CARD.filter(({ words }) => words.has(word)).length);
}

function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/director(?:y|ies)/g, "folder")
    .replace(/how many/g, "count")
    .replace(/what(?:'?s| is| do i have| have i(?: got)?)(?: written)? in(?:side)?\b/g, "contents")
    .replace(/\bback(?: \w+)? up(?= (?:the |my )?(?:file|folder)| as | to )/g, "backup")
    .replace(/(?<=^|\s)\*?\.\w+ files|all the \w+ files/g, "files of one type");
  return (plain.match(/[a-z]+/g) ?? [])
    .map((word) => word.replace(/(?<=...)s$/, ""))
    .filter((word) => word.length > 1 && !SMALL_WORDS.has(word));
}
