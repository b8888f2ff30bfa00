import { assign } from "../../expansion/variables.ts";
import type { Step } from "../../state/step.ts";
import { ANY, hasUnknownText, MANY } from "../../text/unknown.ts";
import type { Call } from "../definition/options.ts";
import type { Programs } from "../definition/program.ts";

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", "\\": "\\" };

export const printing: Programs = {
  echo: {
    summary: "Prints its arguments.",
    syntax: "raw",
    judge: echo,
    examples: {
      run: ["echo hello", "echo /etc/passwd", "echo $ANYTHING"],
      refuse: ["echo /etc/*"],
    },
  },
  printf: {
    summary: "Prints text in a given format.",
    syntax: "ordered",
    options: { text: "-v" },
    judge: printf,
    examples: {
      run: ["printf '%s\\n' a b", "printf -v line %s a"],
      ask: ["printf -v PATH .", "printf %n PATH"],
    },
  },
};

function echo(step: Step, { args }: Call): void {
  const words = args.map(({ text }) => text);
  const firstOperand = words.findIndex((word) => !/^-[neE]+$/.test(word));
  const flags = words.splice(0, firstOperand < 0 ? words.length : firstOperand).join("");
  const text = words.join(" ");
  const escapes = flags.lastIndexOf("e") > flags.lastIndexOf("E");
  step.update({
    output: (escapes ? decodeEscapes(text) : text) + (flags.includes("n") ? "" : "\n"),
  });
}

function printf(step: Step, call: Call): void {
  const [format, ...rest] = call.operands;
  for (const name of call.values("-v")) assign(step, name, [ANY]);
  if (!format) return;
  // `%n`, like a hidden -v, assigns to the variable that an argument names.
  const mayAssign =
    /%[^%a-zA-Z]*[hjlLtz]*n/.test(format.text.replaceAll("%%", "")) || hasUnknownText(format.text);
  if (mayAssign && (rest.length > 0 || format.text.includes(MANY)))
    step.flag("unknown-option", format);
  if (call.options.length > 0) return;

  const values = rest.map(({ text }) => text);
  const pieces = format.text.split(/(%.?)/s);
  let output = "";
  do {
    step.analysis.budget.spend(format.text.length / 64);
    for (const piece of pieces) {
      if (piece === "%s") output += values.shift() ?? "";
      else if (piece === "%%") output += "%";
      else output += piece.startsWith("%") ? ANY : decodeEscapes(piece);
    }
  } while (values.length > 0 && pieces.includes("%s"));
  step.update({ output });
}

function decodeEscapes(text: string): string {
  return text.replace(/\\(.)/gs, (_, letter: string) => ESCAPES[letter] ?? ANY);
}
