import type { RosterReport, RowNote } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Badge } from "../../shared/ui/badge.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { plural } from "../../shared/ui/format.ts";
import { type Column, Table } from "../../shared/ui/table.tsx";
import "./roster.css";

type Student = RosterReport["students"][number];

const STANDINGS = {
  new: <Badge tone="run">New account</Badge>,
  existing: <Badge tone="accent">Has an account</Badge>,
  member: <Badge>In the course already</Badge>,
};

const COLUMNS: Column<Student>[] = [
  { header: "Line", fit: true, cell: ({ line }) => <span className="muted">{line}</span> },
  { header: "Name", cell: ({ name }) => name ?? <span className="muted">Not given</span> },
  {
    header: "Login",
    cell: ({ login, knownAs }) => (
      <>
        <code>{login}</code>
        {knownAs && <div className="muted small">Logs in as {knownAs}</div>}
      </>
    ),
  },
  { header: "Student ID", fit: true, cell: ({ ids }) => <code>{ids.studentId}</code> },
  { header: "Standing", fit: true, cell: ({ standing }) => STANDINGS[standing] },
];

const SECTIONS: Column<Student> = {
  header: "Sections",
  cell: ({ sections }) => sections?.join(", "),
};

const ENCODINGS = {
  "windows-1252": "Western European",
  macintosh: "Western European (Mac)",
  cp850: "Western European (DOS)",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1254": "Turkish",
  "windows-1253": "Greek",
  "windows-1251": "Cyrillic",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
};

interface RosterPreviewProps {
  report: RosterReport;
  /** Shown if the file leaves out students of the course. */
  absentChoice: ReactNode;
  /** Shown if the file has other names for some. */
  namesChoice: ReactNode;
}

/** What an import would do. */
export function RosterPreview({
  report,
  absentChoice,
  namesChoice,
}: RosterPreviewProps): ReactNode {
  const { students, badRows, skipped, absent } = report;
  const renamed = students.filter(({ formerName }) => formerName !== null);
  const contested = students.filter(({ setsAside }) => setsAside);
  return (
    <>
      {badRows.length > 0 && (
        <Callout tone="ask">
          <strong>{plural(badRows.length, "row")} cannot be read, and will be left out.</strong>
          <Notes notes={badRows} />
        </Callout>
      )}
      {absent.length > 0 && (
        <Callout>
          <strong>The file leaves out {plural(absent.length, "student")} of this course.</strong>
          <p className="roster-names">{absent.map(({ name }) => name).join(", ")}</p>
          {absentChoice}
        </Callout>
      )}
      {contested.length > 0 && (
        <Callout tone="ask">
          <strong>
            A join code has been used with {plural(contested.length, "login")} in this file.
          </strong>
          <p className="roster-names">{contested.map(({ login }) => login).join(", ")}</p>
          <p>
            Anyone can type a login, so such an account is set aside and gains nothing. The listed
            student gets an invitation, which brings the work along if the account was theirs.
          </p>
        </Callout>
      )}
      {renamed.length > 0 && (
        <Callout>
          <strong>The file has another name for {plural(renamed.length, "student")}.</strong>
          <p className="roster-names">
            {renamed.map(({ formerName, name }) => `${formerName} → ${name}`).join(", ")}
          </p>
          {namesChoice}
        </Callout>
      )}
      {skipped.length > 0 && (
        <details>
          <summary className="muted">{plural(skipped.length, "other row")} passed over</summary>
          <Notes notes={skipped} />
        </details>
      )}
      <Table
        label="Roster"
        columns={
          students.some(({ sections }) => sections) ? COLUMNS.toSpliced(-1, 0, SECTIONS) : COLUMNS
        }
        rows={students}
        rowKey={({ login }) => login}
        empty={null}
      />
    </>
  );
}

function Notes({ notes }: { notes: RowNote[] }): ReactNode {
  const lines = new Set(notes.map(({ line, reason }) => `Line ${line}: ${reason}.`));
  return (
    <ul>
      {[...lines].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function EncodingNotice({
  value,
  onChange,
}: {
  value: string;
  onChange(encoding: string): void;
}): ReactNode {
  const choice = (
    <select
      className="input roster-encoding"
      aria-label="Encoding"
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      {Object.entries({ [value]: value, ...ENCODINGS }).map(([name, label]) => (
        <option key={name} value={name}>
          {label}
        </option>
      ))}
    </select>
  );
  return (
    <Callout action={choice}>
      The file does not say how it is encoded. If names look wrong, choose its language.
    </Callout>
  );
}
