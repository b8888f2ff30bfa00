import { expect, test } from "vitest";
import { fillLmsFile, previewFill, toHundredths } from "./fill.ts";
import { readLmsFile } from "./lms-file.ts";

const STUDENTS = [
  { login: "s1@example.edu", name: "Student Één", ids: { studentId: "007" }, mark: 0.875 },
  { login: "s2", name: "Student Two", ids: { email: "S2@example.edu" }, mark: null },
];
const lines = (...rows) => rows.map((row) => `${row}\n`).join("");
const read = (file, students = STUDENTS) => readLmsFile(Buffer.from(file), students);

async function fill(file, fills, { students = STUDENTS, ...options } = {}) {
  const plan = fills.map((each) => ({ title: "Lab", markOf: ({ mark }) => mark, ...each }));
  return Buffer.from(fillLmsFile(await read(file, students), plan, options));
}
const filled = async (...given) => (await fill(...given)).toString();

const CANVAS = lines(
  "Student,ID,SIS User ID,SIS Login ID,Section,Files (31),Pipes (32),Final Score",
  ",,,,,,Manual Posting,",
  '"    Points Possible",,,,,10.00,20.00,(read only)',
  '"Één, Student",51,007,first,A,1.00,2.00,10',
  '"Two, Student",52,008,s2,A,EX,4.00,20',
  '"Three, Student",53,009,s3,A,5.00,6.00,30',
  `"Student, Test",54,,${"a".repeat(40)},A,,,`,
);

test("a Canvas file comes back the same, but for the cells that have marks", async () => {
  expect((await read(CANVAS)).preview).toEqual({
    lms: "Canvas",
    columns: [
      { column: 5, title: "Files", points: 10 },
      { column: 6, title: "Pipes", points: 20 },
    ],
    canAddColumns: true,
    matched: 2,
    byName: [],
    unmatched: [{ line: 6, who: "Three, Student", reason: "is not in this course" }],
    absent: [],
  });
  const plan = [{ column: 5, points: 10 }];
  const expected = CANVAS.replace("A,1.00", "A,8.75");
  expect(await filled(CANVAS, plan)).toBe(expected);
  expect(await filled(CANVAS, plan, { zeroForMissing: true })).toBe(expected);
});

test.each([
  ["", null, "0"],
  ["-", null, "0"],
  ["EX", null, "EX"],
  ["Needs Grading", null, "Needs Grading"],
  ["In Progress", null, "In Progress"],
  ["7", null, "7"],
  ["Needs Grading", 0.5, "5"],
  ["7", 0.5, "5"],
  ["5.00", 0.5, "5.00"],
  ["EX", 0.5, "EX"],
  ["Exempt", 0, "Exempt"],
])("with zeros for missing, the cell %j and the mark %s give %j", async (cell, mark, expected) => {
  const options = { students: [{ ...STUDENTS[1], mark }], zeroForMissing: true };
  const file = (held) => lines("Username,Lab", `s2,${held}`);
  expect(await filled(file(cell), [{ column: 1, points: 10 }], options)).toBe(file(expected));
});

test("the preview has each cell that changes, the overwritten first, and each excusal", async () => {
  const file = await read(CANVAS.replace("A,1.00", "A,"));
  const plan = [5, 6].map((column) => ({ column, points: 4, title: "Lab", markOf: () => 1 }));
  expect(previewFill(file, plan, {})).toEqual({
    changed: 2,
    changes: [
      { line: 4, who: "Één, Student", column: "Pipes", from: "2.00", to: "4" },
      { line: 4, who: "Één, Student", column: "Files", from: "", to: "4" },
    ],
    excused: [{ line: 5, who: "Two, Student", column: "Files", from: "EX", to: "4" }],
  });
});

test.each([
  ["Lab", "Lab"],
  ["Final Score lab", "Final-Score lab"],
  ["Lab (31)", "Lab [31]"],
  ["Files", "Files 2"],
  ["=1+1", "'=1+1"],
])("a new Canvas column for %s is headed %s, and has its points", async (title, heading) => {
  const rows = (await filled(CANVAS, [{ column: null, points: 8, title }])).trim().split("\n");
  expect(rows.map((row) => row.split(",").at(-1))).toEqual([heading, "", "8", "7", "", "", ""]);
});

test("a Canvas file that was rearranged and retyped is put back as Canvas reads it", async () => {
  const file = lines(
    "files（31）,section,sis login id,id,student",
    "10,,,,Points\u00a0Possible",
    ",A,s2,52,Two",
  );
  expect((await read(file)).preview.columns).toEqual([{ column: 0, title: "files", points: 10 }]);
  const [header, , row] = (
    await filled(file, [{ column: 0, points: 10 }], { zeroForMissing: true })
  ).split("\n");
  expect([header, row]).toEqual(["Student,ID,SIS Login ID,Section,files（31）", "Two,52,s2,A,0"]);
});

test("Blackboard's UTF-16 keeps its encoding, tabs, quotes and column ids", async () => {
  const rows = (mark) => [
    [
      "Username",
      "Student ID",
      "Total [Total Pts: up to 30 Score] |1",
      "Lab [Total Pts: 30 Score] |2",
    ],
    ["first", "007", "", mark],
    ["s2", "008", "", "Needs Grading"],
  ];
  const file = (mark) => {
    const text = rows(mark).map((row) => `${row.map((cell) => `"${cell}"`).join("\t")}\r\n`);
    return Buffer.from(`\ufeff${text.join("")}`, "utf16le");
  };
  expect((await read(file(""))).preview.columns).toEqual([{ column: 3, title: "Lab", points: 30 }]);
  expect(await fill(file(""), [{ column: 3, points: 30 }])).toEqual(file("26.25"));
  await expect(fill(file(""), [{ column: null, points: 1 }])).rejects.toThrow('Create "Lab" there');
});

test("Brightspace gets no names or addresses, and its mark at the end of every row", async () => {
  const heading = "Files Points Grade <Numeric MaxPoints:4>";
  const file = lines(
    `OrgDefinedId,Username,Last Name,First Name,Email,${heading},End-of-Line Indicator`,
    "#007,#first,Één,Student,s1@example.edu,,#",
    "#008,#s2,Two,Student,s2@example.edu,1",
  );
  const plan = [
    { column: 5, points: 4 },
    { column: null, points: 8 },
  ];
  expect(await filled(file, plan)).toBe(
    lines(
      `OrgDefinedId,Username,${heading},Lab Points Grade <Numeric MaxPoints:8>,End-of-Line Indicator`,
      "#007,#first,3.5,7,#",
      "#008,#s2,1,,#",
    ),
  );
});

test("Moodle keeps its decimal commas and dashes, and loses title and blank rows", async () => {
  const header = "Vorname;Nachname;E-Mail-Adresse;Aufgabe: Eins (Punkte);Kurs gesamt (Punkte)";
  const [first, second] = ["Student;Één;S1@example.edu", "Student;Two;s2@example.edu;-;-"];
  const file = lines("Bewertungen", "", header, `${first};1,00;-`, ";;;;", second);
  expect((await read(file)).preview).toMatchObject({
    lms: "Moodle",
    columns: [{ column: 3, points: null }],
  });
  expect(await filled(file, [{ column: 3, points: 10 }])).toBe(
    lines(header, `${first};"8,75";-`, second),
  );
});

test("a formula in the instructor's own file does not come back as one", async () => {
  const file = lines("Email,Note", "s1@example.edu,@SUM(A1)");
  expect(await filled(file, [{ column: null, points: 8 }])).toContain(",'@SUM(A1),7");
});

test("a row that only a name ties is filled only on request, and never for namesakes", async () => {
  const file = lines("Name,Username,Lab", '"Één, Student",first,', "Student Two,s2,");
  expect((await read(file)).preview.byName).toEqual([
    { line: 2, who: "Één, Student", login: "s1@example.edu" },
  ]);
  const plan = [{ column: 2, points: 8 }];
  expect(await filled(file, plan)).toBe(file);
  expect(await filled(file, plan, { matchNames: true })).toContain("first,7");
  const students = [...STUDENTS, { ...STUDENTS[0], login: "twin" }];
  expect(await filled(file, plan, { matchNames: true, students })).toBe(file);
});

test("a login that was typed in with a join code counts for no more than a name", async () => {
  const joiner = { login: "S3", proof: "chosen", name: "Someone", ids: {}, mark: 0.5 };
  const students = [...STUDENTS, joiner];
  const plan = [{ column: 2, points: 8 }];
  const file = lines("Name,Username,Lab", "Student Three,s3,", "Someone,s4,");
  expect((await read(file, students)).preview).toMatchObject({
    matched: 0,
    byName: [{ line: 2, login: "S3" }],
    unmatched: [{ line: 3 }],
  });
  await expect(fill(file, plan, { students, zeroForMissing: true })).rejects.toThrow("join code");
  expect(await filled(file, plan, { students, matchNames: true })).toBe(
    file.replace("s3,", "s3,4"),
  );

  const numbered = lines("Student ID,Username,Lab", "7,s3,");
  expect(await filled(numbered, plan, { students, matchNames: true })).toContain("7,s3,7");
  const named = await read(lines("Name,Username,Lab", "Student Één,s3,"), students);
  expect(named.preview.unmatched).toMatchObject([{ reason: "fits S3 and s1@example.edu" }]);
});

test("a row whose identifiers fit two students is left alone, and named", async () => {
  const { preview } = await read(lines("Username,Student ID,Lab", "s2,7,"));
  expect(preview).toMatchObject({
    matched: 0,
    unmatched: [{ line: 2, reason: "fits s2 and s1@example.edu" }],
  });
});

test.each([
  ["no identifiers", lines("Section,Lab", "A,1"), [1], "no students under a heading"],
  ["a stray cell", lines("Username,Lab", "s2,9,5"), [1], "Line 2 has more cells"],
  ["another course's students", lines("Username,Lab", "s9,"), [1], "No row of this file"],
  ["marks aimed at a total", CANVAS, [7], "does not take grades"],
  ["one column filled twice", CANVAS, [5, 5], "chosen twice"],
])("a file with %s is refused", async (_, file, columns, message) => {
  const plan = columns.map((column) => ({ column, points: 1 }));
  await expect(fill(file, plan)).rejects.toThrow(message);
});

test("halves round up", () => {
  expect([1.005, 0.145 * 100, 2 / 3, 0].map(toHundredths)).toEqual([1.01, 14.5, 0.67, 0]);
});
