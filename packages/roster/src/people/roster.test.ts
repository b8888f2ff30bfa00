import * as fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { writeCsv } from "../sheet/write.ts";
import { readRoster } from "./roster.ts";

const read = (file, options = {}) =>
  readRoster(typeof file === "string" ? Buffer.from(file) : file, options);
const people = async (file, options = {}) =>
  (await read(file, options)).students.map(({ login, name }) => [login, name]);

const [ONE, TWO] = ["one@example.edu", "two@example.edu"];
const NAMED = [
  [ONE, "Élève One"],
  [TWO, "Student Two"],
];
const NAMELESS = [
  [ONE, null],
  [TWO, null],
];
const BY_USERNAME = [
  ["s1", "Élève One"],
  ["s2", "Student Two"],
];

test.each([
  [
    "Canvas",
    `Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"One, Élève",41,007,S1,A,9\n"Two, Student",42,008,s2,A,\n"Student, Test",43,,${"a1".repeat(20)},A,`,
    BY_USERNAME,
  ],
  [
    "Blackboard",
    `"Last Name"\t"First Name"\t"Username"\n"One"\t"Élève"\t"s1"\n"Two"\t"Student"\t"s2"\n"T"\t"P"\t"t_previewuser"`,
    BY_USERNAME,
  ],
  [
    "Brightspace",
    `OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#07,#s1,One,Élève,#\n#08,#s2,Two,Student,#`,
    BY_USERNAME,
  ],
  [
    "Google Classroom",
    `Last Name,First Name,Email Address,Lab\nDate,,,May 3\nPoints,,,10\nOne,Élève,${ONE},1\nTwo,Student,${TWO},\nClass average,,,1`,
    NAMED,
  ],
  [
    "GitHub Classroom",
    `identifier,github_username,github_id,name\n${ONE},x,1,Élève One\n${TWO},,,Student Two`,
    NAMED,
  ],
  [
    "German, where Name is the surname",
    `Name;Vorname;E-Mail\nOne;Élève;${ONE}\nTwo;Student;${TWO}`,
    NAMED,
  ],
  ["French", `Prénom;Nom;Adresse de courriel\nÉlève;One;${ONE}\nStudent;Two;${TWO}`, NAMED],
  [
    "Spanish",
    `Nombre,Apellido(s),Dirección de correo\nÉlève,One,${ONE}\nStudent,Two,${TWO}`,
    NAMED,
  ],
  [
    "a whole name beside a first name",
    `Name,First name,Email\nÉlève One,Élève,${ONE}\nStudent Two,Student,${TWO}`,
    NAMED,
  ],
  [
    "headings in other spellings",
    `STUDENT_NAME , E-mail (campus)*\nÉlève One, ${ONE}\n"Two, Student", mailto:${TWO}`,
    NAMED,
  ],
  [
    "an unknown heading over addresses",
    `Name,Contact,Advisor\nÉlève One,${ONE},a@example.edu\nStudent Two,${TWO},a@example.edu`,
    NAMED,
  ],
  [
    "a title block, blank rows and a footer",
    `Unix\nEmail,teacher@example.edu\n\nName,Email\nÉlève One,${ONE}\n,\nName,Email\nStudent Two,${TWO}\n\nPrinted on 3 May`,
    NAMED,
  ],
  ["Excel's separator line", `sep=;\nName;Email\nOne, Élève;${ONE}\nTwo, Student;${TWO}`, NAMED],
  [
    "staff among the students",
    `Name,Email,Role\nT,t@example.edu,Teacher\nÉlève One,${ONE},Student\nStudent Two,${TWO},`,
    NAMED,
  ],
  ["an empty column of addresses", "Name,Email,Login\nÉlève One,,s1\nStudent Two,,s2", BY_USERNAME],
  ["no header", `One, Élève;${ONE};17\nTwo, Student;${TWO};18`, NAMED],
  ["a mail program's list", `"One, Élève" <${ONE}>; Two, Student <${TWO}>`, NAMED],
  ["names and addresses with a space between", `Élève One ${ONE}\nStudent Two ${TWO}`, NAMED],
  [
    "a label that is not in the first column",
    `Lab,Email,Name\n10,,Points Possible\n9,${ONE},Élève One\n,${TWO},Student Two`,
    NAMED,
  ],
  [
    "a table in a code fence, in colour",
    `~~~\nName,Email\n\x1b[32mÉlève One\x1b[0m,${ONE}\nStudent Two,${TWO}\n~~~`,
    NAMED,
  ],
  ["addresses on one line", `${ONE}, ${TWO.toUpperCase()},`, NAMELESS],
  ["addresses under a title", `Unix, autumn\n\n${ONE} \r${TWO}`, NAMELESS],
  [
    "bare user names",
    "s1\ns2\n",
    [
      ["s1", null],
      ["s2", null],
    ],
  ],
  [
    "repeats",
    `Name,Email\nÉlève One,${ONE}\n,${TWO}\n"ONE, ELEVE",${ONE.toUpperCase()}\nStudent Two,${TWO}`,
    NAMED,
  ],
])("reads %s", async (_what, file, expected) => {
  expect(await people(file)).toEqual(expected);
});

test("an LMS's identifiers keep their case and their zeros", async () => {
  const { students } = await read(`Student,ID,SIS User ID,SIS Login ID\nStudent 1,41,="007",S1`);
  expect(students[0].ids).toEqual({ lmsId: "41", studentId: "007", username: "S1" });
});

test.each([
  ["Status", "Enrolled", "Dropped"],
  ["Status", "", "WITHDRAWN"],
  ["Enrollment Status", "**Web Registered**", "Web Drop"],
  ["enrollment_state", "invited", "inactive"],
  ["Registration status", "Not dropped", "Withdrew (medical)"],
  ["Student Status", "E", "W"],
  ["Status", "No submission", "Wait-listed"],
  ["Availability", "Yes", "No"],
  ["Statut", "Inscrit", "Désinscrit"],
])("under %s, %j is in the class and %j is passed over", async (heading, present, gone) => {
  const { students, skipped } = await read(`Email,${heading}\n${ONE},${present}\n${TWO},${gone}`);
  expect(students.map(({ login }) => login)).toEqual([ONE]);
  expect(skipped).toEqual([{ line: 3, reason: `has the status "${gone}"` }]);
});

test("a student who dropped one section for another is in the class", async () => {
  expect(await people(`Email,Status\n${ONE},Dropped\n${ONE},Enrolled`)).toEqual([[ONE, null]]);
});

test("one number and name under two logins is one student, and a shared placeholder is not", async () => {
  const list = (name) => `Name,Email,Student ID\nÉlève One,${ONE},007\n${name},${TWO},7`;
  expect(await people(list("ONE Eleve"))).toEqual([NAMED[0]]);
  expect(await people(list("Student Two"))).toEqual(NAMED);
});

test.each([
  [`First name,Last name,Email\nAna,de la Cruz,${ONE}`, "de la Cruz"],
  [`Name,Email\n"van Dam, Jan, Jr.",${ONE}`, "van Dam"],
  [`Name,Email\nAna de la Cruz,${ONE}`, null],
])("the surname is kept where the file shows it: %#", async (file, surname) => {
  expect((await read(file)).students[0].surname).toBe(surname);
});

test("no separator, encoding, line ending, quoting or order of columns changes the result", async () => {
  const table = [
    ["Last name", "First name", "Email", "Mark"],
    ["One", "Élève", ONE, "9,5"],
    ["Two", "Student", TWO, "a;b"],
  ];
  const format = fc.record({
    separator: fc.constantFrom(",", ";", "\t", "|"),
    encoding: fc.constantFrom("utf-8", "utf-16le", "utf-16be", "windows-1252"),
    lineEnding: fc.constantFrom("\n", "\r\n", "\r"),
    bom: fc.boolean(),
    quoteAll: fc.boolean(),
  });
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  const property = fc.asyncProperty(format, order, async (format, order) => {
    const rows = table.map((cells) => order.map((at) => cells[at]));
    expect(await people(writeCsv(rows, format))).toEqual(NAMED);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

describe("text that is not Unicode", () => {
  const list = (names) =>
    `Name,Email\n${names.map((name, at) => `${name},s${at}@example.edu`).join("\n")}`;

  test.each([
    ["windows-1252", ["L’Étudiant", "Schüler Groß", "Aluno João"]],
    ["shift_jis", ["学生 いちばん", "学生 にばん", "生徒 さんばん"]],
  ])("%s is recognised, and reported as a guess", async (encoding, names) => {
    const roster = await read(iconv.encode(list(names), encoding));
    expect(roster.students.map(({ name }) => name)).toEqual(names);
    expect(roster.guessedEncoding).toBe(encoding);
  });

  test.each([
    ["macintosh", "Élève Aîné"],
    ["windows-1250", "Uczeń Łąka"],
    ["windows-1251", "Студент Первый"],
    ["windows-1254", "Öğrenci Beş"],
  ])("%s, when it is given, replaces the guess", async (encoding, name) => {
    const file = iconv.encode(list([name]), encoding);
    expect((await read(file)).guessedEncoding).not.toBeNull();
    expect(await people(file, { encoding })).toEqual([["s0@example.edu", name]]);
    await expect(read(file, { encoding: "klingon" })).rejects.toThrow("not an encoding");
  });
});

describe("a workbook", () => {
  const list = [
    ["Unix"],
    [],
    ["Name", "Email", "Student ID"],
    ["Élève One", ONE, 12],
    ["Student Two", TWO, "007"],
  ];
  const workbook = (...sheets) =>
    writeExcelFile(sheets.map((data, at) => ({ sheet: `Sheet ${at}`, data }))).toBuffer();

  test("is read from the sheet that lists people, with its own row numbers", async () => {
    const { students } = await read(await workbook([["Notes"]], list));
    expect(students.map(({ line, name, ids }) => [line, name, ids.studentId])).toEqual([
      [4, "Élève One", "12"],
      [5, "Student Two", "007"],
    ]);
  });

  test("is refused if two sheets list people, or if it is cut short", async () => {
    await expect(read(await workbook(list, list))).rejects.toThrow('"Sheet 0", "Sheet 1"');
    await expect(read((await workbook(list)).subarray(0, 900))).rejects.toThrow("damaged");
  });
});

test("a bad row is named by its line, counting the lines inside quoted cells", async () => {
  const file = `Name,Email,Note\r\nÉlève One,${ONE},"a\r\nb"\r\nStudent Two,two@example,\r\nStudent Three,,`;
  await expect(read(file)).rejects.toThrow(
    /line 4, "two@example" is not an e-mail.*line 5, "Student Three" has no/,
  );
  const { students, badRows } = await read(file, { skipBadRows: true });
  expect([students.length, badRows.map(({ line }) => line)]).toEqual([1, [4, 5]]);
});

test.each([
  ["Section,Lab 1\nA,9", /No column identifies a student.*"Section"/],
  ["Name,Student ID\nStudent One,7", /No column identifies a student/],
  [`Name,Email\nStudent One,${ONE}\nStudent Two,${ONE}`, /different people.*line 2.*line 3/],
  [`Name,Email,Student ID\nStudent,${ONE},1\nStudent,${ONE},2`, /different people/],
  [`Home,Work\n${ONE},a@example.edu\n${TWO},b@example.edu`, /"Home" and "Work"/],
  [`Name,Email\n"Student One,${ONE}\nStudent Two,${TWO}`, /line 2 a quotation mark/],
  [`Name,Email\n"Student One,${ONE}\nStudent Two",${TWO}`, /line 2, a quotation mark/],
  [
    Buffer.concat([Buffer.from(`Élève <${ONE}>\n`), Buffer.from(`Élève <${TWO}>`, "latin1")]),
    /line 2 is not UTF-8/,
  ],
  [`%PDF-1.7\n${ONE}`, /is a PDF/],
  [`<html><td>${ONE}`, /web page/],
  ["Name,Email\n", /no students/],
  [" \n", /empty/],
])("refuses with the cause: %#", async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});

test("more students than a course holds are refused", async () => {
  const file = Array.from({ length: 10_001 }, (_, n) => `s${n}@example.edu`).join("\n");
  await expect(read(file)).rejects.toMatchObject({ code: "too_large" });
});

test("any file gives students or a message for the user", async () => {
  const scraps = fc.constantFrom(
    "Email",
    "Name",
    ONE,
    ",",
    ";",
    "\t",
    '"',
    "\n",
    "<",
    ">",
    " ",
    "é",
    "\0",
  );
  const files = fc.oneof(fc.uint8Array(), fc.string({ unit: scraps, maxLength: 20 }));
  const property = fc.asyncProperty(files, async (file) => {
    const outcome = await read(file).then(
      ({ students }) => students.length > 0,
      (error) => error.name,
    );
    expect([true, "LabError"]).toContain(outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
