// Lengths as people write them, such as 10mm or 0.5in.

/** There are 72 points to the inch. */
export const POINTS_IN = { in: 72, mm: 72 / 25.4, cm: 72 / 2.54, pt: 1 };
export type LengthUnit = keyof typeof POINTS_IN;

/** A number, or a real length such as `"10mm"`. */
export type Length = number | `${number}${LengthUnit}`;

export const AMOUNT: string = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
export const UNIT: string = "(in|mm|cm|pt)";

export function compact(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/inch(es)?|"/g, "in")
    .replaceAll(",", ".");
}

/** Undefined for anything but a number with its unit. */
export function pointsOf(length: unknown): number | undefined {
  const match = typeof length === "string" && new RegExp(`^${AMOUNT}${UNIT}$`).exec(compact(length));
  return match ? Number(match[1]) * POINTS_IN[match[2] as LengthUnit] : undefined;
}

export function hasUnit(length: unknown): boolean {
  return pointsOf(length) !== undefined;
}

/** A bare number is in millimeters already. */
export function millimetersOf(length: Length): number;
export function millimetersOf(length: Length | undefined): number | undefined;
export function millimetersOf(length: Length | undefined): number | undefined {
  if (typeof length !== "string") return length;
  // Rounded, so that 10mm is exactly 10 after its trip through points.
  return Number(((pointsOf(length) ?? NaN) / POINTS_IN.mm).toFixed(9));
}
