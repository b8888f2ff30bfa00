import { LIMITS } from "@shellyard/protocol";
import { fold, tidy } from "../cells/text.ts";
import { type Row, unreadable } from "../sheet/sheet.ts";

const headings = (list: string): string[] => list.split(",").map(fold);

/** The best come first. */
const SECTION_HEADINGS = headings(`section, sections, section name, course section, class section,
  lab section, discussion section, recitation, tutorial group, lab group, section number, section no,
  section code, section id, sec, child course id, sección, secciones, seção, turma, sezione, sektion`);
/** Moodle has groups in place of sections, and always puts a comma between two. */
const GROUP_HEADINGS = headings(`groups, group, group name, gruppen, gruppe, übungsgruppe, groupes,
  groupe, grupos, grupo, gruppi, gruppo, groepen, groep, grupper, grupy, ryhmät, группы, группа,
  グループ, 小组, 그룹`);
const NO_SECTION =
  /^(-+|–|—|#?n\/a|none|null|no groups?|keine gruppen?|aucun groupe|no hay grupos)$/i;
/** Canvas writes "A and B", or "A, B, and C". Either may also be part of one name. */
const LIST_SEPARATOR = /(, and | and |, ?)/;
const MAX_CELL_CHARS = LIMITS.rowSections * LIMITS.sectionNameChars;

/** Reads each row's sections. Undefined if no column has any. */
export function sectionReader(header: string[], body: Row[]): ((row: Row) => string[]) | undefined {
  const folded = header.slice(0, 1_000).map((cell) => fold(cell.slice(0, 80)));
  const column = [...SECTION_HEADINGS, ...GROUP_HEADINGS]
    .map((heading) => folded.indexOf(heading))
    .find((at) => at >= 0 && body.some(({ cells }) => tidy(cells[at])));
  if (column === undefined) return undefined;

  const separator = GROUP_HEADINGS.includes(folded[column] ?? "") ? /[,;|]/ : /[;|]/;
  const wholeCells = new Set(body.map(({ cells }) => tidy(cells[column])));
  return ({ line, cells }) => {
    const cell = tidy(cells[column]);
    const tooMany = `has more than ${LIMITS.rowSections} sections`;
    if (cell.length > MAX_CELL_CHARS) throw refusal(line, tooMany);
    const names = cell
      .split(separator)
      .flatMap((part) => splitList(part.trim(), wholeCells))
      .filter((name) => name !== "" && !NO_SECTION.test(name));
    if (names.length > LIMITS.rowSections) throw refusal(line, tooMany);
    if (names.some((name) => name.length > LIMITS.sectionNameChars)) {
      throw refusal(line, `has a section whose name is over ${LIMITS.sectionNameChars} characters`);
    }
    return [...new Set(names)];
  };
}

/**
 * Splits a list of sections where its first or last name is the whole cell of another row, or where
 * all its names look alike.
 */
function splitList(text: string, wholeCells: Set<string>): string[] {
  // Even indexes hold names, and odd ones the separators between them.
  const pieces = text.split(LIST_SEPARATOR);
  if (pieces.length > 4 * LIMITS.rowSections) return text.split(/, ?/);
  for (let joint = 1; joint < pieces.length; joint += 2) {
    const sides = [pieces.slice(0, joint).join(""), pieces.slice(joint + 1).join("")];
    if (sides.some((side) => side !== "" && wholeCells.has(side))) {
      return sides.flatMap((side) => splitList(side, wholeCells));
    }
  }
  const names = pieces.filter((_, at) => at % 2 === 0);
  const openings = new Set(names.map((name) => name.split(/[\s\d]/)[0]));
  const areAlike = openings.size === 1 && (!openings.has("") || names.every(isOneWord));
  return areAlike ? names : [text];
}

function isOneWord(name: string): boolean {
  return !name.includes(" ");
}

function refusal(line: number, fault: string): Error {
  return unreadable(`Line ${line} ${fault}. Correct it, or import the file without its sections.`);
}
