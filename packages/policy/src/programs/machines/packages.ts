import { mention, settingsText } from "../../effects/reading.ts";
import { isUrl } from "../../machines/addresses.ts";
import { connectToUrl } from "../../machines/connecting.ts";
import type { Field, Step } from "../../state/step.ts";
import type { Call } from "../definition/options.ts";
import type { MachinePrograms } from "../definition/program.ts";
import { administer } from "./administration.ts";

const APT_QUERY = /^(?:list|search|show|showpkg|policy|depends|rdepends|madison|pkgnames|stats)$/;
const DPKG_QUERIES =
  "-l --list -L --listfiles -s --status -S --search -W --show --get-selections --print-architecture";

export const packages: MachinePrograms = {
  apt: {
    aliases: "apt-get apt-cache",
    strict: true,
    flags:
      "-y --yes --assume-yes -q --quiet -s --simulate -f --fix-broken -a --all-versions --installed --upgradable --names-only --no-install-recommends --reinstall --purge --autoremove",
    options: { text: "-o --option -c --config-file -t" },
    // Settings can name another source, a proxy, or a program to run.
    triggers: { "unknown-host": "-o --option -c --config-file" },
    judge(step, call) {
      const [verb, ...names] = call.operands;
      for (const word of names) {
        if (isUrl(word.text)) connectToUrl(step, word);
        else if (/^[./]/.test(word.text)) mention(step, word);
      }
      if (verb && !APT_QUERY.test(verb.text)) administer(step, call);
    },
    examples: {
      run: ["apt list --installed", "apt-cache policy cowsay"],
      ask: ["sudo apt install -y cowsay", "sudo apt-get update"],
      refuse: ["apt install cowsay", "sudo apt -o Acquire::http::Proxy=http://other update"],
    },
  },
  dpkg: {
    aliases: "dpkg-query",
    flags: DPKG_QUERIES,
    judge(step, call) {
      if (call.options.length > 0 && call.options.length === call.find(DPKG_QUERIES).length) return;
      for (const word of call.operands) mention(step, word);
      administer(step, call);
    },
    examples: { run: ["dpkg -L nginx"], ask: ["sudo dpkg -i a.deb"], refuse: ["dpkg -r nginx"] },
  },
  pip: {
    aliases: "pip3",
    rule: "hidden-code",
    actsOnHelp: true,
    flags: "--no-index",
    options: {
      text: "-i --index-url --extra-index-url -f --find-links --proxy --trusted-host -r --requirement -c --constraint -e --editable",
      maybe: "-t --target -d --dest",
    },
    judge: pip,
    examples: {
      ask: [
        "pip list",
        "pip install -i http://server/simple requests",
        "pip install --no-index ./src",
      ],
      refuse: [
        "pip install requests",
        "pip install --no-index git+https://example.com/a",
        "pip install -i http://server -r private/answers.txt",
      ],
    },
  },
};

function pip(step: Step, call: Call): void {
  const [verb, ...wanted] = call.operands;
  const sources = call.values("-i --index-url --extra-index-url -f --find-links -e --editable");
  const lists = call.values("-r --requirement -c --constraint");
  for (const word of [...wanted, ...sources, ...lists]) {
    if (!connectToUrlsIn(step, word)) mention(step, word);
  }
  for (const list of lists) {
    const text = settingsText(step, list.text)?.replace(/(?:^|\s)#.*/g, "");
    if (text === undefined) step.flag("unknown-host", list);
    else connectToUrlsIn(step, { ...list, text });
  }
  for (const proxy of call.values("--proxy")) connectToUrl(step, proxy);
  const fetches = verb && /^(?:install|download|wheel|search|index)$/.test(verb.text);
  if (fetches && !call.has("-i --index-url --no-index")) step.flag("other-host", verb, "pypi.org");
}

function connectToUrlsIn(step: Step, word: Field): boolean {
  const urls = word.text.match(/\b(?!file:)[a-z]+:\/\/\S*/gi) ?? [];
  for (const text of urls) connectToUrl(step, { ...word, text });
  return urls.length > 0;
}
