import { ASK, NUMBER, numberFrom } from "../language/words.ts";
import { block } from "../prose.ts";
import { type Skill, skill } from "./skill.ts";

const FACTS = [
  {
    wordings: `who (?:am i|i am)(?: logged in as)?|${ASK}my (?:user ?name|login|user)|(?:what|which) user (?:am i|i am).*`,
    command: "whoami",
    why: "`whoami` prints the name of your user.",
  },
  {
    wordings: `what (?:time|day|date) (?:is it|it is)(?: today)?|${ASK}(?:the |today['’]?s )?(?:current )?(?:date|time)(?: and time)?(?: today)?`,
    command: "date",
    why: "`date` prints the date and time.",
  },
  {
    wordings: `how much (?:free )?(?:disk )?(?:space|room) (?:is (?:left|free|available)|do i have(?: left)?)|${ASK}(?:the )?(?:free (?:disk )?|disk )space`,
    command: "df -h .",
    why: "`df -h` shows how full a file system is, in units such as M and G.",
  },
  {
    wordings: `(?:what|which) (?:processes|programs) are running|what is running|${ASK}(?:all |the |my )*(?:running )?processes`,
    command: "ps -e",
    why: "`ps -e` lists every running process.",
  },
  {
    wordings: "(?:what|which) (?:operating system|os|system|kernel|version of linux)(?: .*)?",
    command: "uname -a",
    why: "`uname -a` names the kernel, its version and the kind of machine.",
  },
];

const facts = FACTS.map(({ wordings, command, why }) =>
  skill([wordings], () => ({ command, why, report: (output) => `Here it is:${block(output)}` })),
);

const runScript = skill(["(?:run|execute|launch|start) (?<what>.+)"], ({ what }, reading) => {
  const script = reading.one(what, "file");
  if (!script?.first.kind) return undefined;
  const interpreter = script.first.path.endsWith(".py") ? "python3" : "bash";
  return {
    command: `${interpreter} ${script.args}`,
    why: `\`${interpreter}\` reads the script and carries out each line.`,
    report: (output) =>
      output === ""
        ? `${script.label} ran, and printed nothing.`
        : `${script.label} printed:${block(output)}`,
    changes: true,
    about: script.entries,
  };
});

const history = skill(
  [
    `${ASK}(?:my |the |our )?(?:command |shell )?history`,
    `${ASK}(?:my |the )?(?:(?:last|recent|previous|past|latest|earlier) )(?:(?<count>${NUMBER}) )?commands?(?: .*)?`,
    `(?:(?:what|which) commands?|${ASK}(?:all )?the commands|what)(?: (?:have|did|that))? (?:i|we|you)(?: have|['’]ve)? (?:just |already )?(?:run|ran|typed?|used?|entered|done|do|did)(?: (?:so far|before|earlier|today|last|recently))?`,
  ],
  ({ count }) => {
    const limit = Math.max(1, numberFrom(count ?? "20"));
    return {
      command: `history ${limit}`,
      call: { name: "get_history", arguments: { limit } },
      why: "`history` lists earlier commands. At the prompt, the Up arrow brings them back one by one.",
      report: (output) =>
        output === ""
          ? "No command has been run yet."
          : `These are the latest commands:${block(output)}`,
    };
  },
);

export const SYSTEM: Skill[] = [...facts, history, runScript];
