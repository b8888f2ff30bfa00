import { cardinal } from "../grammar/numbers.ts";
import { implied, oneOf, rule } from "../grammar/rule.ts";
import { ASK } from "../grammar/vocabulary.ts";
import { existing, file } from "../phrases/one-path.ts";
import { type Action, type Skill, showing } from "./action.ts";

const FACTS = {
  whoami: `who (am i|i am) [logged in as]|${ASK} my (username|user name|login)|(what|which) user (am i|i am)`,
  date: `what (time|day|date) (is it|it is) [today]|${ASK} [the|today 's] [current] (date [and time]|time) [today]`,
  "df -h .": `how much [free] [disk] (space|room) (is (left|free|available)|do i have [left])|${ASK} [the] free [disk] space`,
  "ps -e": `(what|which) (processes|programs) are running|what is running|${ASK} [all] [the] [running] processes`,
  "uname -a": "(what|which) (operating system|os|kernel) (is this|am i (using|running|on))",
};

export const systemFacts: Skill = oneOf(
  ...Object.entries(FACTS).map(([command, wording]) => rule({}, [wording], () => ({ command }))),
);

export const history: Skill = rule(
  { limit: implied(cardinal, "20") },
  [
    `${ASK} [my|the|our] [command|shell] history`,
    `${ASK} [my|the] (last|recent|previous|latest) [<limit>] commands`,
    "(what|which) commands (have i|did i|i have|i) [just|already] (run|ran|type|typed|use|used) [so far|before|earlier]",
    "what (have i done|did i (do|run|type)) [so far|before|earlier]",
  ],
  ({ limit }): Action => ({
    command: `history ${limit}`,
    call: { name: "get_history", arguments: { limit } },
    report: showing("These are the latest commands", "No command has been run yet."),
  }),
);

export const runScript: Skill = rule(
  { script: existing(file) },
  ["(run|execute|launch) <script>"],
  async ({ script }, { workspace }) => {
    const { path } = script.first;
    const shebang = /^#!.*/.exec((await workspace.text(script.first)) ?? "")?.[0];
    const isPython = shebang ? /python/.test(shebang) : path.endsWith(".py");
    const isShell = shebang ? /\b(?:ba)?sh\b/.test(shebang) : path.endsWith(".sh");
    const program = isPython ? "python3 " : isShell ? "bash " : "./";
    return { command: program + script.args, effects: {} };
  },
);
