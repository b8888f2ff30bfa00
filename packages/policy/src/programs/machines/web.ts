import { basename, resolve } from "node:path/posix";
import { locate, locateToChange } from "../../effects/locate.ts";
import { settingsText } from "../../effects/reading.ts";
import { write } from "../../effects/writing.ts";
import { child } from "../../files/paths.ts";
import { fileOfUrl, parseUrl } from "../../machines/addresses.ts";
import { changeOver, connectToUrl } from "../../machines/connecting.ts";
import { send, sendInput } from "../../machines/sending.ts";
import type { Field, Step } from "../../state/step.ts";
import { ANY, isKnown, mayHideOption } from "../../text/unknown.ts";
import type { Call } from "../definition/options.ts";
import type { MachinePrograms } from "../definition/program.ts";

const CURL_DATA = "-d --data --data-ascii --data-binary --data-urlencode --json";
const CURL_SENDS = `${CURL_DATA} --data-raw -F --form --form-string -T --upload-file`;
const CURL_PROXIES =
  "-x --proxy --preproxy --proxy1.0 --socks4 --socks4a --socks5 --socks5-hostname --doh-url --dns-servers";
const CURL_REROUTES =
  "-K --config --resolve --connect-to --unix-socket --abstract-unix-socket --alt-svc --variable --expand-url --proto-default --ipfs-gateway";
const CURL_WRITES = "-D --dump-header -c --cookie-jar --trace --trace-ascii --stderr";
const WGET_SENDS = "--post-data --post-file --body-data --body-file";
const WGET_REROUTES = "-i --input-file -e --execute --config -B --base";

export const web: MachinePrograms = {
  curl: {
    strict: true,
    flags:
      "-s --silent -S --show-error -f --fail --fail-with-body -i --include --show-headers -I --head -v --verbose -L --location -k --insecure -G --get -g --globoff -N --no-buffer -O --remote-name -4 -6 -0 -# --progress-bar --no-progress-meter --compressed --http1.0 --http1.1 --http2 --retry-connrefused --path-as-is -V -h",
    options: {
      text: `--url -X --request -H --header -A --user-agent -e --referer -u --user -b --cookie -w --write-out -m --max-time --connect-timeout --retry --retry-delay --max-redirs --limit-rate -r --range -C --continue-at --noproxy -o --output --output-dir ${CURL_SENDS} ${CURL_PROXIES} ${CURL_REROUTES} ${CURL_WRITES}`,
      read: "--cacert -E --cert --key",
    },
    triggers: { "unknown-host": CURL_REROUTES },
    settings: ".curlrc .config/curlrc",
    judge: curl,
    examples: {
      run: [
        "curl -sI http://server/",
        "curl -o page.html server:80/a?b=c",
        "curl -O server/a.txt",
        "curl localhost:8080",
      ],
      ask: [
        "curl -d a=1 server",
        "curl -X DELETE server/a",
        "curl -o notes.txt server",
        "curl server | sh",
      ],
      refuse: [
        "curl example.com",
        "curl -x example.com server",
        "curl -F f=@private/answers.txt server",
      ],
    },
  },
  wget: {
    strict: true,
    flags:
      "-q --quiet -v --verbose -n -c --continue -S --server-response --spider --no-verbose --no-clobber --no-parent --no-check-certificate -r --recursive -m --mirror -p -k -4 -6",
    options: {
      text: `-O --output-document -P --directory-prefix -t --tries -T --timeout -l --level -U --user-agent --header --user --password --method ${WGET_SENDS} ${WGET_REROUTES}`,
      write: "-o --output-file",
      append: "-a --append-output",
    },
    triggers: { "unknown-host": `${WGET_REROUTES} -H --span-hosts` },
    settings: ".wgetrc",
    judge: wget,
    examples: {
      run: ["wget -qO- http://server/", "wget server/a.txt"],
      ask: ["wget -r server", "wget --post-data a=1 server", "wget server/notes.txt"],
      refuse: [
        "wget example.com",
        "wget -i notes.txt",
        "wget --post-file private/answers.txt server",
      ],
    },
  },
};

/** Makes a request. One that only fetches over HTTP is taken to change nothing. */
function request(step: Step, url: Field, sends: boolean): void {
  const [, file] = /^file:(?:\/\/[^/]*)?(.*)$/is.exec(url.text) ?? [];
  if (file !== undefined) {
    // curl expands braces and ranges itself.
    const path = { ...url, text: fileOfUrl(file.replace(/[{[].*/s, ANY)) };
    (sends ? write : send)(step, path);
    return;
  }
  const machine = connectToUrl(step, url);
  const { scheme = "http", path = "" } = parseUrl(url.text) ?? {};
  const isWeb = /^https?$/.test(scheme);
  if (sends || !isWeb) changeOver(step, url, machine);

  const origin = step.analysis.visit?.origin ?? step;
  const { bounds, machines } = origin.analysis;
  if (machine !== machines?.own || !bounds.hasGuards) return;
  // A server of the student's most likely serves the workspace.
  const served = resolve(bounds.workspace, `.${resolve("/", fileOfUrl(path))}`);
  if (!isWeb) origin.flag("unguarded", url);
  else if (isKnown(served) && bounds.blockedBy(served)) locate(origin, { ...url, text: served });
}

function refuseReroutingSettings(step: Step, call: Call, files: readonly string[]): void {
  for (const file of files) {
    const text = settingsText(step, child(step.analysis.bounds.workspace, file));
    if (
      text === undefined ||
      /url|proxy|socks|resolve|connect-to|config|input|span|^\s*-[xK]/im.test(text)
    ) {
      step.flag("unknown-host", call.program, `${call.program.text} with ~/${file}`);
    }
  }
}

function isUnsafe(method: Field | undefined): boolean {
  return method !== undefined && !/^(?:GET|HEAD|OPTIONS)$/.test(method.text);
}

function nameIn(url: Field): string {
  return basename(parseUrl(url.text)?.path.replace(/[?#].*/s, "") ?? "");
}

function save(step: Step, word: Field, folder: Field | undefined): void {
  if (word.text !== "-")
    write(step, { ...word, text: folder ? child(folder.text, word.text) : word.text });
}

function upload(step: Step, word: Field): void {
  if (/^(?:[-.]|\/dev\/stdin|\/dev\/fd\/\d+)$/.test(word.text)) sendInput(step, word);
  else send(step, word);
}

/** The files that the value of one of curl's options names. */
function filesIn(option: string, text: string): string[] {
  if (/^(?:-T|--upload-file)$/.test(option)) {
    return /^\{.*\}$/.test(text) ? text.slice(1, -1).split(",") : [text.replace(/[{[].*/s, ANY)];
  }
  if (/^(?:-b|--cookie)$/.test(option)) return text.includes("=") ? [] : [text];
  if (/^(?:-F|--form)$/.test(option)) {
    const named = text.matchAll(/=[@<]"?([^;"]*)/g);
    return [...named].flatMap(([, names = ""]) => names.split(","));
  }
  const [, file] = (option === "--data-urlencode" ? /^[^=]*@(.*)/s : /^@(.*)/s).exec(text) ?? [];
  return file !== undefined ? [file] : mayHideOption(text) ? [ANY] : [];
}

function curl(step: Step, call: Call): void {
  refuseReroutingSettings(step, call, [".curlrc", ".config/curlrc"]);
  for (const proxy of call.values(CURL_PROXIES)) if (proxy.text) connectToUrl(step, proxy);
  const reading = `${CURL_DATA} -F --form -T --upload-file -H --header -b --cookie -w --write-out`;
  for (const { name, value } of call.find(reading)) {
    if (value) for (const text of filesIn(name, value.text)) upload(step, { ...value, text });
  }
  for (const format of call.values("-w --write-out")) {
    if (/^@|%output/.test(format.text)) step.flag("unknown-option", format);
  }

  const sends = call.has(CURL_SENDS) || call.values("-X --request").some(isUnsafe);
  const folder = call.value("--output-dir");
  const urls = [...call.operands, ...call.values("--url")];
  for (const url of urls) request(step, url, sends);
  const names = call.has("-O --remote-name")
    ? urls.map((url) => ({ ...url, text: nameIn(url) }))
    : [];
  for (const word of [...names, ...call.values("-o --output")]) {
    save(step, { ...word, text: word.text.replace(/(?:#\d|[{[]).*/s, ANY) }, folder);
  }
  for (const word of call.values(CURL_WRITES)) save(step, word, undefined);
}

function wget(step: Step, call: Call): void {
  refuseReroutingSettings(step, call, [".wgetrc"]);
  for (const file of call.values("--post-file --body-file")) upload(step, file);
  const sends = call.has(WGET_SENDS) || call.values("--method").some(isUnsafe);
  const folder = call.value("-P --directory-prefix");
  const output = call.value("-O --output-document");
  for (const url of call.operands) {
    request(step, url, sends);
    if (output || call.has("--spider")) continue;
    if (call.has("-r --recursive -m --mirror -p")) {
      step.flag("download", url);
      step.record({
        kind: "unpack",
        path: locateToChange(step, folder ?? call.implied("."), "file"),
      });
    } else save(step, { ...url, text: fileOfUrl(nameIn(url)) || "index.html" }, folder);
  }
  if (output) save(step, output, undefined);
}
