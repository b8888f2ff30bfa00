import { type AuditItem, auditItem } from "@shellyard/protocol";
import { csvLine } from "@shellyard/roster";

const COLUMNS = auditItem.keyof().options;
/** Without it, Excel reads the file in the machine's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

export async function* auditCsv(batches: AsyncIterable<AuditItem[]>): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLine(COLUMNS);
  for await (const items of batches) {
    yield items.map((item) => csvLine(COLUMNS.map((column) => item[column]))).join("");
  }
}

export async function* jsonLines(batches: AsyncIterable<object[]>): AsyncGenerator<string> {
  for await (const items of batches)
    yield items.map((item) => `${JSON.stringify(item)}\n`).join("");
}
