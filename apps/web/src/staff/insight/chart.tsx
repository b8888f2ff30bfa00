import { ChartBar, Table2 } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import type { Tone } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Table } from "../../shared/ui/table.tsx";

export interface ChartRow {
  key: string;
  label: string;
  /** One for each series. They are stacked. */
  values: number[];
  /** What the bar says, in a few words. */
  text: string;
  /** Its line of the table, after the label. */
  cells: (string | number)[];
}

export interface ChartData {
  title: string;
  summary: string;
  series: { name: string; tone: Tone }[];
  /** The table's column headers, starting with that of the labels. */
  headers: [string, ...string[]];
  rows: ChartRow[];
  /** The length of a full bar, if not the longest's. */
  full?: number;
  /** How many bars to draw, if the table has more rows than is worth drawing. */
  mostBars?: number;
}

/** Bars in plain HTML, each with its value in words, and the table that they were drawn from. */
export function Chart(chart: ChartData): ReactNode {
  const { title, summary, headers, rows } = chart;
  const id = useId();
  const [asTable, setAsTable] = useState(false);
  const columns = headers.map((header, at) => ({
    header,
    fit: at > 0 || undefined,
    cell: ({ label, cells }: ChartRow) => (at === 0 ? label : cells[at - 1]),
  }));
  return (
    <section className="chart stack" aria-labelledby={id}>
      <div className="chart-header">
        <div>
          <h2 id={id}>{title}</h2>
          <p className="muted small">{summary}</p>
        </div>
        {rows.length > 0 && (
          <Button
            small
            variant="quiet"
            icon={asTable ? ChartBar : Table2}
            aria-describedby={id}
            onClick={() => setAsTable(!asTable)}
          >
            {asTable ? "Chart" : "Table"}
          </Button>
        )}
      </div>
      {rows.length === 0 && <p className="chart-empty muted">Nothing to show yet.</p>}
      {rows.length > 0 &&
        (asTable ? (
          <Table
            label={title}
            columns={columns}
            rows={rows}
            rowKey={({ key }) => key}
            empty={null}
          />
        ) : (
          <Bars {...chart} />
        ))}
    </section>
  );
}

function Bars({ series, rows: all, full, mostBars }: ChartData): ReactNode {
  const rows = all.slice(0, mostBars);
  const lengths = rows.map(({ values }) => values.reduce((sum, value) => sum + value, 0));
  const scale = Math.max(1, full ?? 0, ...lengths);
  return (
    <>
      <dl className="chart-bars">
        {rows.map(({ key, label, values, text }) => (
          <div key={key}>
            <dt>{label}</dt>
            <dd>
              <span className="chart-track" data-whole={full !== undefined || undefined}>
                {series.map(({ name, tone }, at) => (
                  <span
                    key={name}
                    data-tone={tone}
                    style={{ width: `${((values[at] ?? 0) / scale) * 100}%` }}
                  />
                ))}
              </span>
              <span className="muted small">{text}</span>
            </dd>
          </div>
        ))}
      </dl>
      {(series.length > 1 || rows.length < all.length) && (
        <p className="chart-key row muted small">
          {series.map(({ name, tone }) => (
            <span key={name} className="row">
              <i data-tone={tone} /> {name}
            </span>
          ))}
          {rows.length < all.length && <span>The table has {all.length - rows.length} more.</span>}
        </p>
      )}
    </>
  );
}
