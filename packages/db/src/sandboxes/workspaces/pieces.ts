import { hash } from "node:crypto";

const MIN_PIECE_BYTES = 8 * 1024;
export const MAX_PIECE_BYTES = 64 * 1024;
/** Past the least size, a piece ends at one byte in 2 to this power. */
const CUT_BITS = 13;

/** A fixed, random-looking number for each value of a byte. */
const WEIGHTS = Int32Array.from({ length: 256 }, (_, byte) =>
  hash("sha256", Uint8Array.of(byte), "buffer").readInt32BE(),
);

/**
 * Cuts where a rolling hash of the last 32 bytes says, and not at fixed offsets. So an insertion or
 * a deletion changes the pieces around it, and those after it stay the same.
 */
export function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; ) {
    const piece = firstPiece(bytes.subarray(start, start + MAX_PIECE_BYTES));
    start += piece.length;
    yield piece;
  }
}

function firstPiece(bytes: Uint8Array): Uint8Array {
  let rolling = 0;
  for (let at = MIN_PIECE_BYTES; at < bytes.length; at += 1) {
    rolling = ((rolling << 1) + (WEIGHTS[bytes[at] ?? 0] ?? 0)) | 0;
    if (rolling >>> (32 - CUT_BITS) === 0) return bytes.subarray(0, at + 1);
  }
  return bytes;
}
