/** One student's due time, and any extension of it. */
export interface DueTerms {
  /** The class's, or their section's. Null is never. */
  dueAt: Date | null;
  extendedTo: Date | null;
}

/** An extension never shortens the time, even if the class is later given longer. */
export function dueInForce(terms: DueTerms): Date | null {
  const { dueAt, extendedTo } = terms;
  return dueAt && extendedTo && extendedTo > dueAt ? extendedTo : dueAt;
}
