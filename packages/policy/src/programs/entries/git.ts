import { mention } from "../../effects/reading.ts";
import type { Step } from "../../state/step.ts";
import { within } from "../builtins/directories.ts";
import type { Call } from "../definition/options.ts";
import type { Programs } from "../definition/program.ts";
import { judgeRemotes } from "../machines/git-remotes.ts";
import { REMOTE } from "./network.ts";

export const git: Programs = {
  git: {
    summary: "Keeps the history of a project's files.",
    // Even `git status` runs the programs that a repository's settings name.
    rule: "hidden-code",
    syntax: "ordered",
    options: { text: "-C -c --namespace --config-env", maybe: "--git-dir --work-tree" },
    judge: judgeGit,
    examples: {
      run: ["git --version"],
      ask: [
        "git status",
        "git commit -am '/fix ..'",
        "git log main..topic --grep /api",
        "git grep /api",
        "git clone src copy",
      ],
      refuse: [
        "git push",
        "git clone https://example.com/a",
        "git -C src add ../private",
        "git show HEAD:private/answers.txt",
        "git diff --output=/tmp/x",
      ],
    },
  },
};

function judgeGit(step: Step, call: Call): void {
  const outer = step.shell;
  for (const directory of call.values("-C")) step.shell = within(step, directory);
  const [subcommand, ...rest] = call.operands;
  const name = subcommand?.text ?? "";
  const clonesRemote = name === "clone" && rest.some(({ text }) => REMOTE.test(text));
  const remotes = step.analysis.machines ? judgeRemotes(step, call) : [];
  if (
    !step.analysis.machines &&
    subcommand &&
    (clonesRemote || /^(?:push|pull|fetch|ls-remote|send-email|daemon)$/.test(name))
  ) {
    step.flag("network", subcommand, `git ${name}`);
  }

  let patternToCome = name === "grep";
  const words = rest.filter((word) => !remotes.includes(word)).values();
  for (const word of words) {
    if (/^(?:-[a-z]*m|-[SGe]|--(?:message|grep|author|format|pretty))$/.test(word.text))
      words.next();
    else if (/^(?:-a?m|-[SG]|--(?:message|grep|author|format|pretty)=)/.test(word.text)) continue;
    else if (patternToCome && !word.text.startsWith("-")) patternToCome = false;
    else mention(step, { ...word, text: word.text.replace(/^[\w@~^{}.]*:(?!\/)/, "") });
  }
  step.shell = outer;
}
