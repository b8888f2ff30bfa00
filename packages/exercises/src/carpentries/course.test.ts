import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { describeMistake, findExercises } from "../format/index.ts";
import { importCarpentriesLesson } from "./course.ts";

const zip = (...paths) => zipSync(Object.fromEntries(paths.map((it) => [it, Buffer.from(it)])));
const episode = (text) => `---\ntitle: "Tides: one"\nteaching: 5\n---\n${text}\n`;
const shell = (...lines) => episode(`\`\`\`bash\n$ ${lines.join("\n$ ")}\n\`\`\``);
const LESSON = {
  "config.yaml": "title: Tides\nlicense: CC-BY 4.0\nsource: https://example.org/tides\nepisodes:\n",
  "LICENSE.md": "The licence.",
  "links.md": "[Tide Table]: https://example.org/table",
  "episodes/1.md": episode("Hello."),
  "episodes/fig/a b.svg": "<svg/>",
  "episodes/files/run.sh": "echo",
  "episodes/files/teaching.md": "SECRET",
  "episodes/data/tides.zip": zip("tides/north/a.csv", "tides/south/b.txt", "tides/.git/HEAD"),
  "learners/setup.md": episode("Unzip [it](data/tides.zip) on your Desktop."),
  "instructors/notes.md": "SECRET",
};

async function imported(changes = {}, options = {}) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "shellyard-lesson-"));
  for (const [path, content] of Object.entries({ ...LESSON, ...changes })) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(folder.path, path)), { recursive: true });
    writeFileSync(join(folder.path, path), content);
  }
  const course = await importCarpentriesLesson(folder.path, options);
  expect(course.mistakes).toEqual([]);
  const exercises = findExercises(course.files, "").map(({ slug, exercise }) => [slug, exercise]);
  return { ...course, ...Object.fromEntries(exercises), lost: course.losses.map(describeMistake) };
}

async function converted(text) {
  const course = await imported({ "episodes/1.md": episode(text) });
  const lost = course.lost.filter((it) => it.startsWith("episodes/1.md"));
  return { text: course[1].instructions.split("\n\n---\n\nFrom ")[0], lost };
}

test("a lesson becomes readings that go on from each other, with its data and its credit", async () => {
  const course = await imported({ "episodes/2.Rmd": episode("More.").replaceAll("\n", "\r\n") });
  expect(course[1]).toMatchObject({ title: "Tides: one", weight: 0 });
  expect([...course[1].files.keys()]).toEqual([
    "exercise.md",
    "files/Desktop/tides/.git/HEAD",
    "files/Desktop/tides/north/a.csv",
    "files/Desktop/tides/south/b.txt",
  ]);
  expect(course[2].before.slug).toBe("1");
  expect(course[2].instructions).toContain(
    "[Tides](<https://example.org/tides>), by its authors, under [CC-BY 4.0]",
  );
  expect(course.setup.instructions).toContain("Unzip it (in `~/Desktop/tides`)");
  expect(`${course.files.get("LICENSE.md")}`).toBe("The licence.");
});

test.each([
  [
    "![](fig/a%20b.svg){alt='It's \\*.csv,\n[all] of it' width=5}",
    "![It's \\*.csv, \\[all\\] of it](<fig/a b.svg>)",
  ],
  ['![A "cap"](<fig/a b.svg>){alt="Alt"}', '![Alt](<fig/a b.svg> "A \\"cap\\"")'],
  ['<img src="../fig/a%20b.svg" alt="Alt"/>', "![Alt](<fig/a b.svg>)"],
  ["<kbd>Ctrl</kbd>+<kbd>\\\\</kbd> `<kbd>` <name>", "`Ctrl`+`\\` `<kbd>` <name>"],
  [
    "[tide table], [`a[0]`][x], a[0]\n\n[x]: 1.html#top",
    "[tide table](https://example.org/table), [`a[0]`](../1/exercise.md#top), a[0]",
  ],
  ["[Set up](../learners/setup.md) `![n]`", "[Set up](../setup/exercise.md) `![n]`"],
  ["[Get it](files/run.sh)", "Get it (in `~/Desktop/files/run.sh`)"],
  ["[tide]{#tide}\n:   The sea.", "#### tide {#tide}\nThe sea."],
  ["## Top {.unnumbered #up}\n\n## Use {a,b}", "## Top {#up}\n\n## Use {a,b}"],
  [
    ":::::: {#c .challenge} :::\nQ\n::: solution\nA\n:::\n::::::",
    "::: challenge\nQ\n::: solution\nA\n:::\n:::",
  ],
  ["::: tab\n### Mac\n:::", "### Mac"],
  ["~~~ {.bash}\n::: instructor <!-- a\n~~~", "~~~bash\n::: instructor <!-- a\n~~~"],
  ["```bash\n.\n└── a\n```", "```text\n.\n└── a\n```"],
  ["a --- b -- c\n--- `a -- b` --all", "a — b – c\n— `a -- b` --all"],
  ["A\n---\n\na | b\n--- | ---", "A\n---\n\na | b\n--- | ---"],
  ["```\nplain\n```", "```text\nplain\n```"],
])("%j is written as the lab reads it", async (source, text) => {
  expect(await converted(source)).toEqual({ text, lost: [] });
});

test.each([
  "::: instructor\nSECRET\n::: callout\nSECRET\n:::\n```\n:::\n```\nSECRET\n:::\nShown",
  "::: challenge\n:::: {.callout .instructor} ::::\nSECRET\n::::\nShown\n:::",
  "- Shown\n\n    :::Instructor\n    SECRET\n    :::",
  "> ::: instructor\n> SECRET\n> :::\n\nShown",
  '<div class="instructor">\nSECRET\n</div>\nShown',
  "Shown\n\n::: instructor\nSECRET [run](files/teaching.md)",
  "<!-- SECRET --> <!-- SECRET\n\n```\nSECRET\n--> Shown",
  "[Shown](../instructors/notes.md) [too](files/teaching.md)",
])("nothing for instructors comes through %j", async (source) => {
  const { files } = await imported({ "episodes/1.md": episode(source) });
  expect([...files.values()].map((bytes) => Buffer.from(bytes)).join()).not.toContain("SECRET");
  expect(`${files.get("1/exercise.md")}`).toContain("Shown");
});

test.each([
  ["a\n![](fig/gone.png){alt='Gone'}", "a\n*Gone*", /:6: The figure fig\/gone.png is missing/],
  ["![Far](https://example.org/a.png)", "[Far](https://example.org/a.png)", /:5: .* on the web/],
  ["a\n\n[b](../../../etc/passwd)", "a\n\nb", /:7: .* plain text/],
  ["```{bash}\nls\n```", "```bash\nls\n```", /:5: .* without its output/],
  ["a\n```{r, echo=FALSE}\nplot()\n```", "a", /:6: This hidden chunk/],
  ["::: testimonial\na\n:::", "::: note\na\n:::", /:5: .* "testimonial"/],
  ["::: callout\na", "::: callout\na\n\n:::", /:5: This box is never closed/],
  ["a\n$$x^2$$", "a\n$$x^2$$", /:6: A formula/],
])("what %j loses is named by its line", async (source, text, loss) => {
  expect(await converted(source)).toEqual({ text, lost: [expect.stringMatching(loss)] });
});

test("only the listed pages are carried, in their order, and the rest are named", async () => {
  const config = "title: T\nlicense: MIT\nepisodes:\n- 3.md\n- gone.md\n- 1.md";
  const { episodes, lost } = await imported({
    "config.yaml": config,
    "episodes/2.md": "Draft",
    "episodes/3.md": "Three",
  });
  expect(episodes.map(({ slug }) => slug)).toEqual(["3", "1"]);
  expect(lost.map((it) => it.split(" ")[0])).toEqual([
    "config.yaml:5:",
    "episodes/2.md:1:",
    "instructors:1:",
  ]);
});

test.each([
  [["ls", "wc -l <a.csv"], "Desktop/tides/north"],
  [["cat *.txt"], "Desktop/tides/south"],
  [["cd north/", "cat b.txt"], "Desktop/tides"],
  [["ls -F Desktop"], "."],
  [["cd", "cat a.csv"], "."],
])("an episode that types %j starts in %s", async (lines, directory) => {
  expect((await imported({ "episodes/1.md": shell(...lines) }))[1].directory).toBe(directory);
});

test("data from elsewhere goes where it is asked to, and a damaged zip is named", async () => {
  const downloads = new Map([["loose.zip", zip("a", "b/c")]]);
  const course = await imported({ "episodes/data/tides.zip": "no" }, { place: "work", downloads });
  expect([...course[1].files.keys()]).toEqual([
    "exercise.md",
    "files/work/data/tides.zip",
    "files/work/loose/a",
    "files/work/loose/b/c",
  ]);
  expect(course.lost[0]).toMatch(/^episodes\/data\/tides.zip:1: .* could not be read/);
});

test("a folder that is no lesson is refused", async () => {
  await expect(imported({ "config.yaml": undefined })).rejects.toThrow("There is no config.yaml");
});
