// Which game an address names:
//
//     #   #level=4   #daily   #puzzle   #maze=CODE   #maze=CODE&ghost=RUN&fog   #custom   and any of these with &view=3d

import type { Game } from "../../game/game.ts";

/** From above, in first person, or as a stack of floors. */
export type View = "2d" | "3d" | "stack";

/** A puzzle is thought out from above, with all its pieces in view. */
export function hasViews({ maze }: Game): boolean {
  return maze.rules === undefined;
}

/** The modes that deal their own mazes go by their names. */
const NAMED = ["daily", "puzzle", "level"] as const;

export type Address =
  /** With no id: where the player left off. */
  | { readonly kind: (typeof NAMED)[number]; readonly id?: string }
  /** With no code: the maze that was handed over. */
  | { readonly kind: "maze"; readonly code: string | null; readonly ghost?: string; readonly hasFog?: boolean };

export function addressOf(route: string): Address {
  const fields = new URLSearchParams(route);
  if (fields.has("maze") || fields.has("custom")) {
    const ghost = fields.get("ghost") || undefined;
    return { kind: "maze", code: fields.get("maze"), ghost, hasFog: fields.has("fog") };
  }
  const kind = NAMED.find((name) => fields.has(name)) ?? "level";
  return { kind, id: fields.get(kind) || undefined };
}

export function addressOfGame({ mode, code, setup }: Game): Address {
  const kind = NAMED.find((name) => name === mode.name);
  if (kind) return { kind, id: mode.isDaily ? undefined : mode.id };
  return { kind: "maze", code, ghost: setup.ghost?.text, hasFog: setup.hasFog };
}

export function viewOf(route: string): View | undefined {
  return (["2d", "3d", "stack"] as const).find((view) => view === new URLSearchParams(route).get("view"));
}

export function routeOf(address: Address, view?: View): string {
  return [...fieldsOf(address), view && `view=${view}`].filter(Boolean).join("&");
}

function fieldsOf(address: Address): (string | false | undefined)[] {
  const field = (name: string, value: string): string => `${name}=${encodeURIComponent(value)}`;
  if (address.kind !== "maze") return [address.id ? field(address.kind, address.id) : address.kind];
  const { code, ghost, hasFog } = address;
  return [code === null ? "custom" : field("maze", code), ghost && field("ghost", ghost), hasFog && "fog"];
}
