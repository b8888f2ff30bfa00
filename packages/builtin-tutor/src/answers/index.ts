import { code, type Situation } from "@shellyard/agent";
import { explainCommand } from "../explain/explain-command.ts";
import { type Context, oneOf, optional, type Reader, rule } from "../grammar/rule.ts";
import { literal, type Words } from "../grammar/words.ts";
import { command, isProgram } from "../phrases/command.ts";
import { file } from "../phrases/one-path.ts";
import type { Message } from "../prose/prose.ts";
import { conceptNamed } from "./concepts.ts";
import { diagnose } from "./diagnose.ts";
import { nextHint } from "./hints.ts";
import { PROGRAMS, TASKS } from "./programs.ts";

/** A reply for which no command has to be run. */
export type Answer = (situation: Situation) => Message | Promise<Message>;

export const ABILITIES = `I can help with everyday work on files, and I explain each command that I use:

- **Look around:** "where am I?", "list the files", "go to docs"
- **Read:** "show notes.txt", "show the last 5 lines of app.log"
- **Search and count:** "which files mention apples?", "count the words in notes.txt"
- **Create and write:** "create a folder called notes and move into it", "add 'milk' to list.txt"
- **Tidy up:** copy, move, rename, delete, sort, set permissions, pack and unpack archives
- **Learn:** "what does ls -l do?", "what is a pipe?", "why did that fail?"`;

function saying(wording: string, text: string): Reader<Answer> {
  return rule({}, [wording], (): Answer => () => ({ text }));
}

const smallTalk = oneOf(
  rule(
    {},
    ["help [me]"],
    (): Answer => (situation) => (situation.task ? nextHint(situation) : { text: ABILITIES }),
  ),
  saying(
    "what [else] can (you|i) (do|ask [you]|help [me] with)|what you can do|(who|what) are you|" +
      "how (does this|do you) work|(where|how) (do|should) i (start|begin)",
    ABILITIES,
  ),
  saying(
    "(undo|revert) [it|that|this|(the|my|your) last (change|command|step)]",
    "The shell has no undo, but this lab does: **Undo** puts the files back as they were before my last change.",
  ),
  saying("[good] bye|goodbye|see you", "Goodbye. Your files will be here when you come back."),
);

const hint = rule(
  {},
  [
    "[give me|have|get|i (need|want|would like)] [a|another|the next|one more] (hint|clue)",
    "i am stuck|what (do|should) i do [next]|what next|i do not (understand|get it|know what to do)",
    "(what is|give me|tell me|show me) the (answer|solution)|(solve|do|help [me] with) (this|the|my) (exercise|task|assignment)",
  ],
  (): Answer => nextHint,
);

const lastFailure = rule(
  {},
  [
    "why [not]|why (did|does|is) [not] (it|that|this|my [last] command) [not] (fail|failing|work|working)",
    "what (went|is|was|did i do|am i doing) wrong|what [just] happened|(how (do|can) i fix|fix) (it|that|this)",
    "(what (does|is)|explain|why (did|do) i get) (that|this|the|my|an) [last] error [message] [mean]",
    "(it|that|this|my [last] command) (failed|(did|does) not work)",
  ],
  (_, { workspace }): Answer =>
    async ({ recentCommands, pastTurns }) => {
      const last = recentCommands.at(-1);
      // A refused command never ran, so only the answer that was given tells of it.
      const answer = pastTurns.at(-1)?.answer ?? "";
      if (answer.includes("I may not run") && last?.actor !== "student") return { text: answer };
      const failure = recentCommands.findLast(({ exitCode }) => exitCode);
      if (!last) return { text: "I see no failure: no command has been run yet." };
      if (failure === last) return diagnose(last, workspace);
      const ending = last.exitCode === null ? "has no known result" : "gave no error";
      const text = `The last command that ran, ${code(last.command)}, ${ending}.`;
      if (!failure) return { text: `${text} Many commands print nothing when they succeed.` };
      const earlier = await diagnose(failure, workspace);
      return { ...earlier, text: `${text} Before it, ${earlier.text}` };
    },
);

function explanationOf(line: string): Answer {
  return async ({ sandbox }) => {
    const known = PROGRAMS.get(line);
    if (known) return { text: known };
    const { markdown } = await explainCommand(line, sandbox);
    return { text: `Here is ${code(line)}, part by part. I have not run it now.\n\n${markdown}` };
  };
}

function concept(words: Words): Answer | undefined {
  const text = conceptNamed(literal(words));
  return text ? () => ({ text }) : undefined;
}

function programName(words: Words): string | undefined {
  return words.length === 1 && isProgram(literal(words)) ? literal(words) : undefined;
}

function option(words: Words): string | undefined {
  return /^--?[\w-]+$/.exec(literal(words))?.[0];
}

/** Only explained and never run, so it need not be beyond doubt a command. */
async function anyCommand(words: Words, context: Context): Promise<string | undefined> {
  const line = await command(words, context);
  const hasOptions = line !== undefined && /^\S+ -\w|\|/.test(literal(words));
  return typeof line === "string" ? line : hasOptions ? literal(words) : programName(words);
}

const subject: Reader<Answer> = oneOf(
  rule({}, ["that|it|this|(that|this|(my|the|your) (last|previous)) command"], (_, { focus }) =>
    focus.lastCommand ? explanationOf(focus.lastCommand) : undefined,
  ),
  concept,
  rule(
    { option, programName },
    ["[the] <option> [option|flag] (in|of|for|with) <programName>"],
    (said) => explanationOf(`${said.programName} ${said.option}`),
  ),
  rule({ anyCommand }, ["[the] [command] <anyCommand> [command|program]"], (said) =>
    explanationOf(said.anyCommand),
  ),
);

const aboutSubject = oneOf(
  rule(
    { option, programName },
    ["what does [the] <option> [option|flag] (do|mean) (in|for|with) <programName>"],
    (said) => explanationOf(`${said.programName} ${said.option}`),
  ),
  rule(
    { subject, other: optional(subject) },
    [
      "what [exactly] (does|do|did|would|will) <subject> (do|mean|stand for) [in (unix|linux|bash|the shell)]",
      "what (is|are) <subject> [[used] for|in (unix|linux|bash|the shell)]|what <subject> (does|means|is|are)",
      "what (would happen|happens) (if|when) (i|you) (run|ran|type|use) <subject>",
      "how ((does|do) <subject> work|<subject> works|(do i|can i|to) use <subject>)",
      "(explain|describe|define|(tell|teach) me [more] about) [to me] <subject> [to me]",
      "[what is|explain] [the] difference between <subject> and <other>",
    ],
    ({ subject, other = subject }): Answer =>
      async (situation) => {
        const [first, second] = [
          await subject(situation),
          other === subject ? undefined : await other(situation),
        ];
        return {
          ...first,
          text: [...new Set([first.text, second?.text ?? first.text])].join("\n\n"),
        };
      },
  ),
);

/** What follows "how do I", where it is about no file in particular. */
export const generalTask: Reader<Answer> = oneOf(
  ...Object.entries(TASKS).map(([name, wording]) => rule({}, [wording], () => explanationOf(name))),
);

/** These can only be done in the student's own terminal. */
const atTerminal = rule(
  { file: optional(file), isClear: "flag" },
  ["edit <file>|clear [[the|my] (screen|terminal)] #isClear"],
  ({ isClear }) => explanationOf(isClear ? "clear" : "nano"),
);

export const anyAnswer: Reader<Answer> = oneOf(
  smallTalk,
  hint,
  lastFailure,
  aboutSubject,
  atTerminal,
);
