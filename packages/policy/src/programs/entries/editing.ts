import { basename, dirname } from "node:path/posix";
import { locateToChange } from "../../effects/locate.ts";
import { execute, write } from "../../effects/writing.ts";
import { absolute } from "../../files/paths.ts";
import type { Field, Step } from "../../state/step.ts";
import { hasUnknownText, NUMBER } from "../../text/unknown.ts";
import { applyRole } from "../definition/apply.ts";
import type { Call } from "../definition/options.ts";
import type { Programs } from "../definition/program.ts";
import { scanAwk } from "../languages/awk.ts";
import type { Reach } from "../languages/scanner.ts";
import { scanSed } from "../languages/sed.ts";

export const editing: Programs = {
  sed: {
    summary: "Edits text as it passes: replaces, deletes or picks out lines.",
    strict: true,
    flags:
      "-n --quiet --silent -E -r --regexp-extended -s --separate -u --unbuffered -z --null-data --posix --debug --sandbox --follow-symlinks",
    options: { text: "-e --expression -l --line-length -i? --in-place?", code: "-f --file" },
    judge: sed,
    examples: {
      run: [
        "sed 's/[/]/w x/;y/ab/we/' app.log",
        "sed -n '/^e/,$p' app.log",
        "sed '1a write more' app.log",
        "sed 'w new.txt' app.log",
      ],
      ask: [
        "sed -i.bak s/a/b/ notes.txt",
        "sed -ni p notes.txt",
        "sed 's/a/b/w notes.txt' app.log",
        "sed '1e ls' app.log",
        "sed -f edit.sed app.log",
      ],
      refuse: [
        "sed 'r /etc/passwd' app.log",
        "sed -e p -e 'w ../x' app.log",
        "sed -i'/tmp/*' p notes.txt",
      ],
    },
  },
  awk: {
    summary: "Works on text column by column, with a small language of its own.",
    aliases: "gawk mawk nawk",
    strict: true,
    syntax: "ordered",
    flags: "--csv --posix --sandbox -b",
    options: {
      text: "-F --field-separator -v --assign -e --source",
      code: "-f --file -E --exec -i --include -l --load",
    },
    judge: awk,
    examples: {
      run: [
        "awk '$1 > 2 || /a|b/ { print ($2 > 1), $3 / 2 }' data.csv",
        "awk '{ print > \"/dev/stderr\" }' d=/x data.csv",
        "awk '{ print >> \"notes.txt\" }' data.csv",
      ],
      ask: [
        "awk '{ print > $1 }' data.csv",
        "awk '{ print | \"sort\" }' data.csv",
        "awk 'BEGIN { system(\"ls\") }'",
        "awk 'BEGIN { ARGV[1] = \"x\" } 1'",
        "awk -i inplace 1 data.csv",
      ],
      refuse: [
        "awk 'BEGIN { system(\"sudo ls\") }'",
        "awk '{ print > \"/tmp/\" $1 }' data.csv",
        "awk 1 /inet/tcp/0/example.com/80",
      ],
    },
  },
  jq: {
    summary: "Picks out and reshapes parts of JSON.",
    options: { text: "--indent", read: "-L --library-path" },
    flags: "-f --from-file --args --jsonargs --run-tests",
    prepare: withoutNamedValues,
    judge(step, call) {
      const [filter, ...files] = call.operands;
      if (filter && call.has("-f --from-file --run-tests")) applyRole(step, "code", filter);
      else if (
        filter &&
        (hasUnknownText(filter.text) || /\b(?:import|include|modulemeta)\b/.test(filter.text))
      ) {
        step.flag("unknown-path", filter);
      }
      for (const file of files)
        applyRole(step, call.has("--args --jsonargs") ? "maybe" : "read", file);
    },
    examples: {
      run: ["jq .. data.json", "jq -n --arg p /etc '$p'"],
      ask: ["jq -n 'import \"a\" as $a; $a'"],
      refuse: ["jq . /etc/x.json", "jq -n --rawfile a private/answers.txt '$a'"],
    },
  },
  patch: {
    summary: "Applies the changes in a diff to files.",
    rule: "hidden-code",
    operands: "maybe",
    options: { read: "-i --input -d --directory", write: "-o --output -r --reject-file" },
    examples: { ask: ["patch -p1 < fix.diff"], refuse: ["patch -d /etc"] },
  },
  nano: {
    summary: "A text editor. It needs a terminal, so type it there yourself.",
    aliases: "vim vi view ex ed emacs pico",
    rule: "hidden-code",
    operands: "maybe",
    options: { text: "-c --cmd" },
    examples: { ask: ["nano notes.txt"], refuse: ["vim /etc/hosts"] },
  },
};

function sed(step: Step, call: Call): void {
  const given = call.values("-e --expression");
  const files = [...call.operands];
  const scripts = given.length > 0 || call.has("-f --file") ? given : files.splice(0, 1);
  follow(step, call, scripts, scanSed);

  const inPlace = call.find("-i --in-place").at(-1);
  for (const file of files) {
    applyRole(step, "read", file);
    if (!inPlace) continue;
    const path = locateToChange(step, file, "file");
    step.flagPath("edit-in-place", file, path);
    step.record({ kind: "edit", path });
    const suffix = inPlace.value?.text;
    if (!suffix) continue;
    const backup = suffix.includes("*")
      ? suffix.replaceAll("*", () => basename(file.text))
      : basename(file.text) + suffix;
    write(step, { ...inPlace.word, text: absolute(dirname(file.text), backup) });
  }
}

function awk(step: Step, call: Call): void {
  const given = call.values("-e --source");
  const files = [...call.operands];
  const inline = given.length === 0 && !call.has("-f --file -E --exec");
  follow(step, call, inline ? files.splice(0, 1) : given, scanAwk);
  for (const { text, span } of [...call.values("-v --assign"), ...files]) {
    if (/^ARG[CV]\b/.test(text)) step.flag("unknown-option", { text, span });
  }
  for (const file of files) if (!/^[A-Za-z_]\w*=/.test(file.text)) reach(step, "read", file);
}

function follow(
  step: Step,
  call: Call,
  scripts: readonly Field[],
  scan: (text: string) => Reach[],
): void {
  const [first] = scripts;
  if (!first) return;
  const source = scripts.map(({ text }) => text).join("\n");
  step.analysis.budget.spend(source.length / 16);
  if (hasUnknownText(source)) execute(step, first, "runtime-program");
  // A number is harmless as an address or a value, but not as part of a file's name.
  const reaches = scan(source.replaceAll(NUMBER, "1"));
  if (reaches.length > 0 && source.includes(NUMBER)) step.flag("unknown-path", first);
  for (const { kind, text } of reaches) {
    if (kind === "hidden" || kind === "shell") execute(step, { ...first, text: call.program.text });
    if (kind === "shell") step.spawnShell({ ...first, text });
    else if (kind !== "hidden") reach(step, kind, { ...first, text });
  }
}

function reach(step: Step, role: "read" | "write" | "append", word: Field): void {
  if (/^\/inet[46]?\//.test(word.text)) step.flag("network", word);
  // Both languages write to their own streams without opening them afresh.
  else if (!/^\/dev\/std(?:out|err)$/.test(word.text)) applyRole(step, role, word);
}

/** jq's options that take two values: drops the texts, and keeps the files as `-L` values. */
function withoutNamedValues(args: readonly Field[]): Field[] {
  const kept: Field[] = [];
  const words = args.values();
  for (const word of words) {
    if (!/^--(?:arg|argjson|slurpfile|rawfile|argfile)$/.test(word.text)) kept.push(word);
    else {
      const [, value] = [words.next(), words.next().value];
      if (value && word.text.endsWith("file")) kept.push({ ...word, text: "-L" }, value);
    }
  }
  return kept;
}
