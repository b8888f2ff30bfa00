const HEADER_BYTES = 8;
const STDERR = 2;
const NEWLINE = 10;

/** Splits Docker's attach stream into standard output and standard error, holding nothing back. */
export class Demultiplexer {
  #header: Buffer = Buffer.alloc(0);
  #left = 0;
  #isStderr = false;
  readonly #deliver: (bytes: Buffer, isStderr: boolean) => void;

  constructor(deliver: (bytes: Buffer, isStderr: boolean) => void) {
    this.#deliver = deliver;
  }

  push(chunk: Buffer): void {
    let rest = chunk;
    while (rest.length > 0) {
      const piece = rest.subarray(0, this.#left || HEADER_BYTES - this.#header.length);
      rest = rest.subarray(piece.length);
      if (this.#left > 0) {
        this.#left -= piece.length;
        this.#deliver(piece, this.#isStderr);
        continue;
      }
      this.#header = Buffer.concat([this.#header, piece]);
      if (this.#header.length === HEADER_BYTES) {
        this.#isStderr = this.#header[0] === STDERR;
        this.#left = this.#header.readUInt32BE(4);
        this.#header = Buffer.alloc(0);
      }
    }
  }
}

/** Gathers lines, and throws on one that is longer than the limit. */
export class LineReader {
  #pieces: Buffer[] = [];
  #length = 0;
  readonly #maxBytes: number;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  *push(chunk: Buffer): Generator<Buffer> {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const piece = chunk.subarray(start, newline < 0 ? chunk.length : newline);
      this.#length += piece.length;
      if (this.#length > this.#maxBytes) throw new RangeError("a message is too long");
      this.#pieces.push(piece);
      if (newline < 0) return;
      const line = Buffer.concat(this.#pieces);
      this.#pieces = [];
      this.#length = 0;
      start = newline + 1;
      yield line;
    }
  }
}
