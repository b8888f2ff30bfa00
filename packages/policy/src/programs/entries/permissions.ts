import { changeMode } from "../../effects/writing.ts";
import type { Step } from "../../state/step.ts";
import type { Call } from "../definition/options.ts";
import type { Programs } from "../definition/program.ts";

export const permissions: Programs = {
  chmod: {
    summary: "Changes who may read, write or run a file.",
    flags: "-R --recursive",
    options: { read: "--reference" },
    // A mode such as -w looks like an option.
    prepare: (args) =>
      args.map((word) => (/^-[rwxXstugoa0-7]/.test(word.text) ? { ...word, text: "mode" } : word)),
    judge: changeModes,
    examples: {
      ask: ["chmod -w notes.txt", "chmod -R 755 src"],
      refuse: ["chmod -x /bin/ls", "chmod -R 777 ."],
    },
  },
  chown: {
    summary: "Changes who owns a file.",
    aliases: "chgrp",
    flags: "-R --recursive",
    options: { text: "--from", read: "--reference" },
    judge: changeModes,
    examples: { ask: ["chown student notes.txt"], refuse: ["chgrp -R users /home"] },
  },
  setfacl: {
    summary: "Changes a file's access list or attributes.",
    aliases: "chattr setfattr",
    rule: "hidden-code",
    operands: "maybe",
    examples: { ask: ["setfacl -m u:root:r notes.txt"], refuse: ["chattr +i private"] },
  },
};

function changeModes(step: Step, call: Call): void {
  const paths = call.operands.slice(call.has("--reference") ? 0 : 1);
  for (const path of paths) changeMode(step, path, call.has("-R --recursive"));
  if (paths.length === 0) step.flag("change-mode", call.operands[0] ?? call.program);
}
