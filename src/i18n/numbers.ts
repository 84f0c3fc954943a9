/** Digits in groups of three, without the start-up cost of `Intl`. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
