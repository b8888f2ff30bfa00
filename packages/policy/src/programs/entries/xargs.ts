import type { Step } from "../../state/step.ts";
import { ANY, isKnown, MANY } from "../../text/unknown.ts";
import type { Call } from "../definition/options.ts";
import type { Programs } from "../definition/program.ts";

export const xargs: Programs = {
  xargs: {
    strict: true,
    syntax: "ordered",
    summary: "Runs a command with the words of its input as arguments.",
    flags: "-0 --null -r --no-run-if-empty -t --verbose -x --exit --show-limits",
    options: {
      text: "-I -i? --replace? -n --max-args -L -l? --max-lines? -P --max-procs -s --max-chars -d --delimiter -E -e? --eof?",
      read: "-a --arg-file",
    },
    judge: runWithInput,
    examples: {
      run: ["ls | xargs", "ls | xargs -i echo {}", "ls | xargs -n1 basename"],
      ask: [
        "ls | xargs cat",
        "ls | xargs -I{} sh -c 'echo {}'",
        "ls | xargs env",
        "ls | xargs -I echo echo",
      ],
      refuse: ["ls | xargs -I{} cp {} /tmp/{}", "xargs -a /etc/passwd"],
    },
  },
};

function runWithInput(step: Step, call: Call): void {
  const command = call.operands.length > 0 ? call.operands : [call.implied("echo")];
  const replacing = call.find("-I -i --replace").at(-1);
  const marker = replacing && (replacing.value?.text ?? "{}");
  const words = command.map((word) => {
    if (marker === undefined) return word;
    return { ...word, text: isKnown(marker) ? word.text.replaceAll(marker, ANY) : ANY };
  });
  // A later -n or -L cancels the marker, and the input is then added at the end after all.
  const appends = marker === undefined || call.has("-n --max-args -L -l --max-lines");
  if (marker !== undefined && appends) step.spawn([...command, call.implied(MANY)]);
  step.spawn(marker === undefined ? [...words, call.implied(MANY)] : words);
}
