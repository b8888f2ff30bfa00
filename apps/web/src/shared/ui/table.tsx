import type { InfiniteData, UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { ErrorMessage, Failure, Loading } from "./feedback.tsx";
import "./table.css";

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** As narrow as its content, on one line. The other columns share the rest. */
  fit?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey(row: Row): string | number;
  /** Shown when there are no rows: an `EmptyState`. */
  empty: ReactNode;
}

export function Table<Row>({ label, columns, rows, rowKey, empty }: TableProps<Row>): ReactNode {
  if (rows.length === 0) return <div className="table-frame">{empty}</div>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="table-frame" aria-label={`${label} table`} tabIndex={0}>
      <table className="table" aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, fit }) => (
              <th key={header} scope="col" data-fit={fit}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ header, fit, cell }) => (
                <td key={header} data-fit={fit}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface PagedTableProps<Row> extends Omit<TableProps<Row>, "rows"> {
  /** From `usePages`. */
  query: UseInfiniteQueryResult<InfiniteData<{ items: Row[] }>>;
}

/** A table over a list of the API, with its loading, error and empty states and further pages. */
export function PagedTable<Row>({ query, ...table }: PagedTableProps<Row>): ReactNode {
  if (!query.data) {
    return (
      <div className="table-frame">
        {query.error ? <Failure error={query.error} onRetry={query.refetch} /> : <Loading />}
      </div>
    );
  }
  return (
    <>
      <Table {...table} rows={query.data.pages.flatMap((page) => page.items)} />
      <ErrorMessage error={query.error} />
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          Show more
        </Button>
      )}
    </>
  );
}
