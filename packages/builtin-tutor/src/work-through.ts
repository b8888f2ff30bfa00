import type { Proposal, Situation } from "@shellyard/agent";
import { asTyped, HOW_TO, interpret, type Meaning } from "./interpret.ts";
import { nextHint, nudge } from "./lessons/hints.ts";
import type { Lesson } from "./lessons/lesson.ts";
import { ABILITIES } from "./lessons/small-talk.ts";
import { describeHowTo, describeStep, notUnderstood, reply, succeeded } from "./reply.ts";
import { readRequest, withAnswerFilledIn } from "./request.ts";
import { focusAfter, focusFrom } from "./scene/focus.ts";
import { Reading } from "./scene/reading.ts";
import { listEntries, type Scene } from "./scene/scene.ts";
import type { Action } from "./skills/skill.ts";

/** Yields each proposal of a turn, and is resumed with the situation that it led to. */
export type Work = AsyncGenerator<Proposal, Proposal, Situation>;

const MOST_CHARACTERS = 2000;
const MOST_CLAUSES = 9;
/** With hints only, the tutor still helps a student to get their bearings. */
const BEARINGS = /^(?:pwd|ls|history \d+)$/;

/** Takes a request clause by clause, and stops at the first that cannot be carried out. */
export async function* workThrough(start: Situation): Work {
  let situation = start;
  let scene = await openingScene(situation);
  const said: Lesson[] = [];
  const finish = (...last: Lesson[]): Proposal => reply([...said, ...last], scene, situation);
  if (situation.request.length > MOST_CHARACTERS) {
    return finish({
      text: `I can read up to ${MOST_CHARACTERS} characters at a time. Ask me one piece of that.`,
    });
  }
  const { clauses, literals, typed, conditional, onlyExplain } = readRequest(
    await withAnswerFilledIn(situation, scene),
    scene,
  );
  if (conditional) {
    return finish({
      text: 'I cannot follow an "if", so I have not started. Ask me to look first, and then say what to do.',
    });
  }
  if (clauses.length > MOST_CLAUSES) {
    return finish({
      text: `That is more than ${MOST_CLAUSES} steps, so I have not started. Give me a few at a time.`,
    });
  }

  let skipped: Lesson | undefined;
  for (const [index, clause] of clauses.entries()) {
    const reading = new Reading(scene, clause, literals);
    const meaning: Meaning = typed
      ? { kind: "action", action: asTyped(typed, reading) }
      : await interpret(reading, situation);
    const rest =
      index < clauses.length - 1 ? [{ text: "I stopped there, and did not do the rest." }] : [];
    if (meaning.kind === "question") {
      return finish({ text: meaning.question.message, next: meaning.question.choices });
    }
    // In "who is coming? check my guest list", the question only says why the file is wanted.
    if (
      meaning.kind === "unknown" &&
      rest.length > 0 &&
      /^(?:what|which|who|when)\b/i.test(clause)
    ) {
      skipped ??= notUnderstood(literals.written(clause), undefined);
      continue;
    }
    if (meaning.kind === "unknown") {
      const hinting = situation.mode === "hints" && situation.task;
      return finish(
        hinting ? nextHint(situation) : notUnderstood(literals.written(clause), meaning.name),
      );
    }
    if (meaning.kind === "lesson") {
      said.push(meaning.lesson);
      continue;
    }
    if (meaning.kind === "remark") {
      const topics = meaning.about.length > 0 ? [meaning.about] : [];
      scene = { ...scene, focus: { ...scene.focus, topics: [...topics, ...scene.focus.topics] } };
      continue;
    }

    const { action } = meaning;
    if (skipped && action.changes) return finish(skipped);
    if (situation.mode === "hints" && !BEARINGS.test(action.command)) {
      return finish(situation.task?.hints.length ? nextHint(situation) : nudge(action.command));
    }
    if (onlyExplain && (action.changes || meaning.kind === "action")) {
      said.push(describeHowTo(action, literals.written(HOW_TO.exec(clause)?.[1] ?? clause)));
      scene = imagined(scene, action);
      continue;
    }
    situation = yield propose(action, situation);
    const [step] = situation.rounds.at(-1)?.steps ?? [];
    if (!step) break;
    const outcome = await describeStep(action, step, situation);
    if (!succeeded(action, step))
      return finish(outcome, ...rest.map((note) => ({ ...outcome, ...note })));
    said.push(outcome);
    scene =
      step.status === "ran"
        ? await observed(scene, action, step.output, situation)
        : imagined(scene, action);
  }
  return said.length > 0 ? finish() : finish(skipped ?? nothingAsked(situation));
}

function propose(action: Action, { mode }: Situation): Proposal {
  const call = action.call ?? { name: "run_command", arguments: { command: action.command } };
  const explainFirst = action.changes && mode === "do" && action.why !== "";
  return { kind: "calls", calls: [call], ...(explainFirst ? { text: action.why } : {}) };
}

function nothingAsked({ request }: Situation): Lesson {
  if (/\bthank/i.test(request)) return { text: "You are welcome." };
  if (/^\W*(?:hi|hello|hey)\b/i.test(request)) return { text: `Hello! ${ABILITIES}` };
  return { text: `I did not find anything to do in that, so nothing has changed. ${ABILITIES}` };
}

async function openingScene({ sandbox, cwd, recentCommands }: Situation): Promise<Scene> {
  const entries = await listEntries(sandbox.files, cwd);
  return { cwd, entries, focus: focusFrom(recentCommands, cwd, entries) };
}

async function observed(
  scene: Scene,
  action: Action,
  output: string,
  { sandbox, cwd }: Situation,
): Promise<Scene> {
  const entries = action.changes ? await listEntries(sandbox.files, cwd) : scene.entries;
  return { cwd, entries, focus: focusAfter(scene.focus, action, scene.cwd, output) };
}

/** The scene as it will be once the student has run a command that the tutor only showed. */
function imagined(scene: Scene, action: Action): Scene {
  const about = action.about ?? [];
  const others = scene.entries.filter(
    ({ path }) => !about.some((entry) => entry.path === path && entry.kind),
  );
  return {
    cwd: action.goesTo ?? scene.cwd,
    entries: [...others, ...about.filter(({ kind }) => kind)],
    focus: focusAfter(scene.focus, action, scene.cwd, ""),
  };
}
