import type { Situation } from "@shellyard/agent";
import { code, explainCommand } from "@shellyard/agent";
import { isProgram } from "../language/shell-command.ts";
import { mentions, whole } from "../language/words.ts";
import type { Reading } from "../scene/reading.ts";
import { conceptNamed } from "./concepts.ts";
import { diagnose } from "./errors.ts";
import { nextHint } from "./hints.ts";
import type { Lesson } from "./lesson.ts";
import { PROGRAMS } from "./programs.ts";
import { smallTalk } from "./small-talk.ts";

const ABOUT_FAILURE = whole(
  "(?:why|how come)\\b.*(?:fail|work|error|wrong|denied|not found|happen|break).*|why(?: not)?|" +
    "what (?:went|is|was|did i do|am i doing) wrong.*|what (?:just )?happened|.*\\b(?:that|this|the|an|my)(?: last)? error(?: message)?(?: mean)?|" +
    "(?:it|that|this|my (?:last )?command) (?:failed|(?:did not|didn['’]?t|does not|doesn['’]?t) work)|(?:how (?:do|can) i )?fix (?:it|that|this)",
);
const WANTS_HINT = whole(
  "(?:.* )?(?:hint|clue|nudge)s?(?: (?:for|on|about|with) .*)?|i am stuck.*|what (?:do|should) i do(?: next)?|what next|" +
    "(?:.* )?(?:the (?:answer|solution)|(?:this|the|my) (?:exercise|task|assignment))|(?:solve|do) (?:it|this)|i do not (?:know|understand|get it).*",
);
const DIFFERENCE = whole("(?:what is |explain )?(?:the )?difference between (.+?) and (.+)");
const ABOUT_A_THING = [
  "what does -\\S+ (?:do|mean) in (.+ -.+)",
  "what does (-\\S+ (?:do|mean) (?:in|for|with) \\S+)",
  "what (?:exactly )?(?:does|do|did|would|will) (.+?) (?:do|mean|stand for)(?: in .+)?",
  "what (.+?) (?:does|do|means|is|are|would do)",
  "what (?:would happen|happens|will happen) (?:if|when) (?:i|you) (?:run|ran|typed?|used?) (.+)",
  "what (?:is|are) (?:meant by |the (?:purpose|meaning|point) of )?(.+?)(?: used for| for| in (?:unix|linux|bash|the shell|the terminal))?",
  "how (?:does|do) (.+) work|how (.+) works?",
  "how (?:do i|to|can i) use (.+)",
  "(?:explain|describe|define|(?:tell|teach) me(?: more)? about|teach me|learn about|help with|understand)(?: to me)?:? (.+?)(?: to me)?",
].map(whole);
const LAST_COMMAND = whole("that|it|this|(?:that|this|(?:my|the|your) (?:last|previous)) command");

/** The answer to a question that needs no command to be run, if the clause is one. */
export async function answerQuestion(
  reading: Reading,
  situation: Situation,
): Promise<Lesson | undefined> {
  const { clause } = reading;
  if (ABOUT_FAILURE.test(clause) && !/^(?:find|search|look|grep|count|write|add)/i.test(clause))
    return lastFailure(situation);
  const asksForHelp = situation.task && /^help(?: me)?$/i.test(clause);
  if (
    asksForHelp ||
    (WANTS_HINT.test(clause) && !/^(?:find|search|go|create|make|delete)/i.test(clause))
  )
    return nextHint(situation);

  const subjects =
    DIFFERENCE.exec(clause)?.slice(1) ??
    ABOUT_A_THING.flatMap((wording) => wording.exec(clause)?.slice(1).filter(Boolean) ?? []).slice(
      0,
      1,
    );
  const lessons = await Promise.all(subjects.map((subject) => teach(subject, reading, situation)));
  const taught = lessons.filter((lesson) => lesson !== undefined);
  if (taught.length === 0 || taught.length < subjects.length) return smallTalk(clause);
  return {
    text: [...new Set(taught.map(({ text }) => text))].join("\n\n"),
    next: taught.flatMap(({ next }) => next ?? []),
  };
}

async function lastFailure({ recentCommands, pastTurns, sandbox }: Situation): Promise<Lesson> {
  const failure = recentCommands.findLast(({ exitCode }) => exitCode !== 0 && exitCode !== null);
  const lastTurn = pastTurns.at(-1);
  const refusedLast =
    lastTurn?.answer.includes("I may not run") && recentCommands.at(-1) !== failure;
  if (lastTurn && refusedLast) return { text: lastTurn.answer };
  if (failure) return diagnose(failure, sandbox.files);
  const last = recentCommands.at(-1);
  return {
    text: last
      ? `I see no failure: the last command, ${code(last.command)}, gave no error. Many commands print nothing when they succeed.`
      : "I see no failure: no command has been run yet.",
  };
}

async function teach(
  phrase: string,
  { literals }: Reading,
  situation: Situation,
): Promise<Lesson | undefined> {
  // "the current directory" is a place to be shown; "a working directory" is an idea.
  if (/^(?:the|my) (?:current|working|date|time|history|path|files)/i.test(phrase))
    return undefined;
  const bare = phrase.replace(/^(?:the |this )?(?:command:? )?(.+?)(?: command| program)?$/i, "$1");
  const [, option, owner] =
    /^(-\S+)(?: option| flag| do| mean)? (?:in|of|for|on|with) (\S+)$/.exec(
      literals.written(bare),
    ) ?? [];
  const last = LAST_COMMAND.test(phrase) ? situation.recentCommands.at(-1)?.command : undefined;
  const subject = last ?? (option ? `${owner} ${option}` : literals.value(bare));
  const concept = conceptNamed(literals.value(phrase));
  if (concept && !last) return concept;

  const [program = "", ...rest] = subject.split(/\s+/);
  const lesson = PROGRAMS.get(program);
  if (lesson && rest.length === 0) return { text: lesson.text };
  const isEnglish = mentions(bare, "in|of|the|my|from");
  if (!last && !literals.isQuoted(bare) && (isEnglish || !isProgram(program))) return undefined;
  const { markdown } = await explainCommand(subject, situation.sandbox);
  const parts = `Here is ${code(subject)}, part by part. I have not run it.\n\n${markdown}`;
  return { text: [parts, lesson?.text].filter(Boolean).join("\n\n") };
}
