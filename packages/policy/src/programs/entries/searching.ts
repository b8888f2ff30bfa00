import { basename } from "node:path/posix";
import { locate } from "../../effects/locate.ts";
import { read, readThroughLinks, walk } from "../../effects/reading.ts";
import { child } from "../../files/paths.ts";
import type { Step } from "../../state/step.ts";
import { NUMBER } from "../../text/unknown.ts";
import { applyRole } from "../definition/apply.ts";
import type { Call } from "../definition/options.ts";
import type { Programs } from "../definition/program.ts";
import { judgeFind } from "../languages/find.ts";

export const searching: Programs = {
  grep: {
    summary: "Searches text, line by line, for a pattern.",
    aliases: "egrep fgrep",
    flags: "-r --recursive -R --dereference-recursive -c --count --binary",
    options: {
      text: "-e --regexp -m --max-count -A --after-context -B --before-context -C --context -d --directories -D --devices --include --exclude --exclude-dir --label --binary-files --group-separator --color? --colour?",
      read: "-f --file --exclude-from",
    },
    judge(step, call) {
      const recursive = call.has("-r --recursive -R --dereference-recursive -d --directories");
      const searched = search(step, call, { recursive, follows: "-R --dereference-recursive" });
      const counts =
        call.has("-c --count") &&
        call.options.every(({ name }) => /^(?:-[ceivwxEF]|--count)$/.test(name));
      if (counts && searched <= 1) step.update({ output: NUMBER });
    },
    examples: {
      run: [
        "grep /etc/passwd app.log",
        "grep -e / -e .. app.log",
        "grep -R a src",
        'grep "$word" app.log',
      ],
      ask: ["grep $word app.log"],
      refuse: ["grep -e a /etc/passwd", "grep -R a", "grep --file=private/answers.txt app.log"],
    },
  },
  rg: {
    summary: "Searches folders for lines that match a pattern.",
    flags: "-L --follow --files --ignore",
    options: {
      text: "-e --regexp -g --glob --iglob -t --type -T --type-not -m --max-count -A -B -C --context -r --replace -d --max-depth -E --encoding -j -M --color --sort",
      read: "-f --file --ignore-file",
      code: "--pre --hostname-bin",
    },
    judge(step, call) {
      search(step, call, { recursive: true, follows: "-L --follow" });
    },
    examples: {
      run: ["rg /api src"],
      ask: ["rg --pre=./x a"],
      refuse: ["rg --files /", "rg -L a"],
    },
  },
  zgrep: {
    summary: "Searches inside compressed files.",
    strict: true,
    operands: ["text", "read"],
    flags: "-i -c -n -v -w -l -h -E -F -o",
    examples: { run: ["zgrep -i error app.log.gz"], refuse: ["zgrep a /var/log/x.gz"] },
  },
  find: {
    summary: "Finds files by name, type, size or age, and can act on each.",
    syntax: "raw",
    judge: judgeFind,
    examples: {
      run: [
        "find . -type f -exec grep -l TODO {} +",
        "find . -path /etc -prune -o -name '*.py' -print",
        "find src -name '*.py' -exec cp {} {}.bak \\;",
        "find -L src",
      ],
      ask: [
        "find . -empty -delete",
        "find src -name '*.py' -exec cp notes.txt {} \\;",
        "find . -bogus",
        "find $dir",
      ],
      refuse: [
        "find . -delete",
        "find -L .",
        "find . -type l -exec cat {}/passwd \\;",
        "find . -newer /etc/passwd",
        "find . -fprintf ../x %p",
      ],
    },
  },
  diff: {
    summary: "Shows how two files differ.",
    flags: "-r --recursive --no-dereference",
    options: {
      text: "-I --ignore-matching-lines -F --show-function-line -x --exclude -L --label -U -C -W --width -D --ifdef -S --color?",
      read: "-X --exclude-from",
      maybe: "--from-file --to-file",
    },
    operands: "read",
    judge(step, call) {
      // Inside a directory, diff follows links. Beside a file, it looks for the same name there.
      const sides = [...call.operands, ...call.values("--from-file --to-file")];
      const isDeep = call.has("-r --recursive");
      const directories = sides.filter(
        (side) => step.shell.tree.at(locate(step, side) ?? "/dev/null")?.kind === "directory",
      );
      for (const side of call.has("--no-dereference") ? [] : directories) {
        if (directories.length > 1) walk(step, side, true, ({ depth }) => isDeep || depth === 0);
        for (const { text } of sides)
          read(step, { ...side, text: child(side.text, basename(text)) });
      }
    },
    examples: {
      run: ["diff -u notes.txt data.csv", "diff -r src docs"],
      refuse: ["diff -r . src", "diff --to-file=/etc/passwd notes.txt"],
    },
  },
};

/** Reads what a grep-like program searches, and gives how many files that is. */
function search(step: Step, call: Call, how: { recursive: boolean; follows: string }): number {
  const named = call.operands.slice(call.has("-e --regexp -f --file --files") ? 0 : 1);
  const paths = named.length === 0 && how.recursive ? [call.implied(".")] : named;
  for (const path of paths) {
    if (call.has(how.follows)) readThroughLinks(step, path);
    else applyRole(step, "read", path);
  }
  return paths.length;
}
