import { basename } from "node:path/posix";
import { read, readThroughLinks } from "../../effects/reading.ts";
import { remove, unpack, write } from "../../effects/writing.ts";
import type { Field, Step } from "../../state/step.ts";
import { within } from "../builtins/directories.ts";
import type { Call } from "../definition/options.ts";
import type { Program, Programs } from "../definition/program.ts";

export const archives: Programs = {
  tar: {
    summary: "Packs files into one archive, lists it, or unpacks it.",
    strict: true,
    flags:
      "-c --create -t --list -x --extract --get -r --append -u --update --delete -d --diff --compare -z --gzip --gunzip -j --bzip2 -J --xz -a --auto-compress -v --verbose -p --preserve-permissions -k --keep-old-files -m -O --to-stdout -h --dereference --remove-files --wildcards --totals --numeric-owner --exclude-vcs --no-recursion --null --checkpoint",
    options: {
      text: "-f --file -C --directory --exclude --strip-components --owner --group --mode --sort --format --transform",
      read: "-X --exclude-from",
      write: "--index-file",
      list: "-T --files-from",
      code: "-I --use-compress-program --to-command --checkpoint-action -F --info-script --new-volume-script --rsh-command",
    },
    prepare: withDashes,
    judge: tar,
    examples: {
      run: [
        "tar czf src.tgz src",
        "tar -tf a.tar /etc/passwd",
        "tar -xOf a.tar notes.txt",
        "tar -cf a.tar -C src ../notes.txt",
      ],
      ask: [
        "tar xf a.tar",
        "tar cf notes.txt src",
        "tar -cf a.tar --remove-files src",
        "tar -cf a.tar -I ./x src",
      ],
      refuse: [
        "tar xf a.tar -C /",
        "tar cfC a.tar /etc passwd",
        "tar -chf a.tar .",
        "tar -cf host:a.tar src",
      ],
    },
  },
  gzip: {
    ...compressor(".gz"),
    summary: "Compresses a file, and removes the original.",
    examples: {
      run: ["gzip -k app.log", "gzip -c app.log > app.gz", "gzip -l a.gz"],
      ask: ["gzip app.log", "gzip -dk a.gz"],
      refuse: ["gzip /etc/passwd"],
    },
  },
  bzip2: {
    ...compressor(".bz2"),
    summary: "Compresses a file more tightly than gzip.",
    examples: { run: ["bzip2 -k app.log"], ask: ["bzip2 app.log"] },
  },
  xz: {
    ...compressor(".xz"),
    summary: "Compresses a file more tightly than bzip2.",
    examples: { run: ["xz -9k app.log"], ask: ["xz app.log"] },
  },
  gunzip: {
    ...compressor(undefined),
    summary: "Restores a compressed file.",
    aliases: "bunzip2 unxz",
    examples: { run: ["gunzip -c a.gz"], ask: ["gunzip a.gz"] },
  },
  zip: {
    summary: "Packs files into a .zip archive.",
    strict: true,
    flags:
      "-r --recurse-paths -q --quiet -v -j --junk-paths -y --symlinks -m --move -0 -1 -2 -3 -4 -5 -6 -7 -8 -9",
    judge: zip,
    examples: {
      run: ["zip -r src.zip src"],
      ask: ["zip notes.txt data.csv", "zip -m a data.csv", "zip a src -TT x"],
      refuse: ["zip -r all .", "zip /tmp/a notes.txt"],
    },
  },
  unzip: {
    summary: "Unpacks or lists a .zip archive.",
    strict: true,
    flags: "-l -t -p -v -q -o -n -j",
    options: { text: "-d" },
    judge(step, call) {
      const [archive] = call.operands;
      if (!archive) return;
      read(step, archive);
      // Options count only before the archive's name, and a second dash turns one off.
      const leading = call.args.slice(0, call.args.indexOf(archive)).map(({ text }) => text);
      const lists =
        leading.every((text) => /^-[ltpvq]+$/.test(text)) && /[ltpv]/.test(leading.join(""));
      if (/[*?[]/.test(archive.text)) step.flag("unknown-path", archive);
      if (!lists || call.has("-d")) unpack(step, archive, call.value("-d") ?? call.implied("."));
    },
    examples: {
      run: ["unzip -l a.zip"],
      ask: ["unzip a.zip", "unzip a.zip -l"],
      refuse: ["unzip a.zip -d /tmp"],
    },
  },
};

/** `tar cfC a.tar dir` means `tar -c -f a.tar -C dir`. */
function withDashes(args: readonly Field[]): readonly Field[] {
  const [first, ...rest] = args;
  if (!first || first.text.startsWith("-")) return args;
  const options = [...first.text].flatMap((letter) => [
    { ...first, text: `-${letter}` },
    ...(/[bCfFgHIKLNTVX]/.test(letter) ? rest.splice(0, 1) : []),
  ]);
  return [...options, ...rest];
}

function tar(step: Step, call: Call): void {
  const rewrites = call.has("-c --create -u --update --delete -r --append");
  const archives = call.values("-f --file").filter(({ text }) => text !== "-");
  for (const archive of archives) {
    if (/^[^/]+:/.test(archive.text)) step.flag("network", archive);
    // Even adding to a file that is not an archive writes over it.
    else if (rewrites) write(step, archive);
    else read(step, archive);
  }
  if (call.has("-d --diff --compare")) step.flag("unknown-path", call.program);

  // Each -C applies to the names that follow it.
  const outer = step.shell;
  const turns = call.find("-C --directory");
  const names = new Set(call.operands);
  for (const word of call.args) {
    for (const turn of turns) if (turn.word === word) step.shell = within(step, turn.value);
    if (!names.has(word) || !rewrites) continue;
    if (call.has("-h --dereference")) readThroughLinks(step, word);
    else read(step, word);
    if (call.has("--remove-files")) remove(step, word);
  }
  if (call.has("-x --extract --get") && !call.has("-O --to-stdout")) {
    unpack(step, archives[0] ?? call.program, call.implied("."));
  }
  step.shell = { ...outer, tree: step.shell.tree };
}

/** A program that replaces each file with a compressed one, or without a suffix, the reverse. */
function compressor(suffix: string | undefined): Pick<Program, "strict" | "flags" | "judge"> {
  return {
    strict: true,
    flags:
      "-c --stdout -d --decompress -k --keep -l --list -t --test -q --quiet -v --verbose -1 -2 -3 -4 -5 -6 -7 -8 -9 --fast --best",
    judge(step, call) {
      for (const file of call.operands.filter(({ text }) => text !== "-")) {
        read(step, file);
        if (call.has("-c --stdout -l --list -t --test")) continue;
        if (suffix === undefined || call.has("-d --decompress")) {
          step.flag("unpack", file);
          write(step, {
            ...file,
            text: file.text.replace(/\.t(?:gz|bz2?|xz)$/, ".tar.").replace(/\.\w*$/, ""),
          });
        } else write(step, { ...file, text: file.text + suffix });
        if (!call.has("-k --keep")) remove(step, file);
      }
    },
  };
}

function zip(step: Step, call: Call): void {
  const [archive, ...members] = call.operands;
  if (!archive) return;
  const name = {
    ...archive,
    text: archive.text + (basename(archive.text).includes(".") ? "" : ".zip"),
  };
  if (archive.text !== "-") write(step, name);
  for (const member of members) {
    if (call.has("-r --recurse-paths") && !call.has("-y --symlinks"))
      readThroughLinks(step, member);
    else read(step, member);
    if (call.has("-m --move")) remove(step, member);
  }
}
