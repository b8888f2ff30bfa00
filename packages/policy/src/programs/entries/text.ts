import { read } from "../../effects/reading.ts";
import { NUMBER } from "../../text/unknown.ts";
import type { Programs } from "../definition/program.ts";

export const text: Programs = {
  sort: {
    summary: "Sorts lines.",
    operands: "read",
    options: {
      text: "-k --key -t --field-separator -S --buffer-size --sort --parallel --batch-size",
      read: "--random-source",
      write: "-o --output",
      scratch: "-T --temporary-directory",
      list: "--files0-from",
      code: "--compress-program",
    },
    // An obsolete option that swallows the rest of its word, or the next one.
    triggers: { "unknown-option": "-y" },
    examples: {
      run: ["sort -t / -k2 data.csv", "sort data.csv -o sorted.csv"],
      ask: ["sort data.csv --out notes.txt"],
      refuse: ["sort -T /tmp data.csv", "sort -ro../x data.csv"],
    },
  },
  uniq: {
    summary: "Drops or counts lines that repeat the one before.",
    operands: ["read", "write"],
    options: { text: "-f --skip-fields -s --skip-chars -w --check-chars" },
    strict: true,
    flags:
      "-c --count -d --repeated -D --all-repeated --group -i --ignore-case -u --unique -z --zero-terminated",
    judge(step, call) {
      // `+2` is an old spelling of `-s 2`, and moves the operands along.
      for (const word of call.operands)
        if (word.text.startsWith("+")) step.flag("unknown-option", word);
    },
    examples: { run: ["uniq -c -f 1 notes.txt"], ask: ["uniq data.csv notes.txt"] },
  },
  cut: {
    summary: "Picks columns out of each line.",
    operands: "read",
    options: { text: "-b --bytes -c --characters -d --delimiter -f --fields --output-delimiter" },
    examples: { run: ["cut -d/ -f1 --output-delimiter=/ data.csv"] },
  },
  paste: {
    summary: "Joins files side by side, line by line.",
    operands: "read",
    options: { text: "-d --delimiters" },
    examples: { run: ["paste -d / notes.txt data.csv"] },
  },
  join: {
    summary: "Joins the lines of two files that share a key.",
    operands: "read",
    options: { text: "-a -e -j -o -t -v -1 -2" },
    examples: { run: ["join -t / data.csv data.csv"], refuse: ["join data.csv /etc/passwd"] },
  },
  tr: { summary: "Swaps or deletes characters.", examples: { run: ["tr / . < data.csv"] } },
  rev: { summary: "Reverses each line.", operands: "read", examples: { run: ["rev notes.txt"] } },
  shuf: {
    summary: "Shuffles lines.",
    flags: "-e --echo",
    options: {
      text: "-i --input-range -n --head-count",
      read: "--random-source",
      write: "-o --output",
    },
    judge(step, call) {
      if (call.has("-i --input-range") && call.value("-n")?.text === "1")
        step.update({ output: NUMBER });
      for (const file of call.has("-e --echo") ? [] : call.operands) read(step, file);
    },
    examples: {
      run: ["shuf -e / a"],
      ask: ["shuf -o notes.txt data.csv"],
      refuse: ["shuf /etc/passwd"],
    },
  },
  fold: {
    summary: "Breaks long lines.",
    operands: "read",
    examples: { run: ["fold -w 40 notes.txt"] },
  },
  fmt: {
    summary: "Fills paragraphs to an even width.",
    operands: "read",
    options: { text: "-p --prefix" },
    examples: { run: ["fmt -p // notes.txt"] },
  },
  pr: {
    summary: "Lays text out in pages or columns.",
    operands: "read",
    options: { text: "-h --header -D --date-format -s? -S? -n? -e? -i?" },
    examples: { run: ["pr -2 -t notes.txt"] },
  },
  expand: {
    summary: "Turns tabs into spaces; unexpand does the reverse.",
    aliases: "unexpand",
    operands: "read",
    options: { text: "-t --tabs" },
    examples: { run: ["expand -t 4 cart.py"] },
  },
  column: {
    summary: "Lines text up in columns.",
    operands: "read",
    options: { text: "-s --separator -o --output-separator -N --table-columns" },
    examples: { run: ["column -t -s / data.csv"] },
  },
  tsort: {
    summary: "Orders items by what must come before what.",
    operands: "read",
    examples: { run: ["tsort notes.txt"] },
  },
  iconv: {
    summary: "Converts text from one encoding to another.",
    operands: "read",
    options: { maybe: "-f --from-code -t --to-code", write: "-o --output" },
    examples: {
      run: ["iconv -f utf8 -t ascii//TRANSLIT notes.txt"],
      ask: ["iconv -o notes.txt data.csv"],
    },
  },
  comm: {
    summary: "Shows which lines two sorted files share.",
    operands: "read",
    options: { text: "--output-delimiter" },
    examples: { run: ["comm -12 notes.txt data.csv"] },
  },
  cmp: {
    summary: "Says whether two files differ.",
    operands: "read",
    examples: { run: ["cmp notes.txt data.csv"] },
  },
  seq: {
    summary: "Prints a run of numbers.",
    judge(step, call) {
      if (call.args.every(({ text }) => /^\d+$/.test(text) || text === NUMBER))
        step.update({ output: NUMBER });
    },
    examples: { run: ["seq -s / 3", "for i in $(seq 3); do echo $((i * 2)); done"] },
  },
  expr: { summary: "Works out a small sum or comparison.", examples: { run: ["expr 6 / 2"] } },
  bc: {
    summary: "A calculator.",
    operands: "read",
    examples: { run: ["echo 2/3 | bc -l"], refuse: ["bc /etc/x"] },
  },
  factor: { summary: "Prints a number's prime factors.", examples: { run: ["factor 12"] } },
  numfmt: {
    summary: "Writes numbers in a readable form, such as 1.5M.",
    examples: { run: ["numfmt --to=si 1500"] },
  },
  yes: { summary: "Prints a word over and over.", examples: { run: ["yes | head -3"] } },
  basename: {
    summary: "Prints the last part of a path.",
    examples: { run: ["basename /etc/passwd"] },
  },
  dirname: {
    summary: "Prints a path without its last part.",
    examples: { run: ["dirname /etc/passwd"] },
  },
};
