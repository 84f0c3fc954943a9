/** A user's picture as lines: an outline whose `floor` parts are ink, and whose `paper` parts are holes in it. */
export interface TracedArt {
  readonly outline: string;
}

/** A picture for the start or the goal: a built-in name, an emoji, or what `readArt` made of a file. */
export type Art = string | TracedArt;

export interface EndArt {
  /** Who stands at the start. */
  readonly startArt?: Art;
  /** What waits at the goal. */
  readonly goalArt?: Art;
}

export const ART_FIELDS = ["startArt", "goalArt"] as const;

export function hasArt({ startArt, goalArt }: EndArt): boolean {
  return (startArt ?? goalArt) !== undefined;
}

/** No name or emoji has a dot or a slash. A picture file with neither is given as `./name`. */
export function namesFile(art: string): boolean {
  return /[./\\]|^-$/.test(art);
}
