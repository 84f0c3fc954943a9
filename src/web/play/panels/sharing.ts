// What a player copies to send to a friend.

import type { Game } from "../../../game/game.ts";
import { encodeGhost } from "../../../game/ghost.ts";
import { linkTo } from "../../shell/route.ts";
import { copyText } from "../../shell/share.ts";
import { toast } from "../../shell/toast.tsx";
import { addressOfGame, routeOf, type View } from "../address.ts";
import { section } from "../words.ts";

const text = section("sharing");

/** The friend gets the same conditions: fog, and first person. */
export function copyRace(game: Game, view: View): void {
  const [{ code, fog }, ghost] = [game, encodeGhost(game)];
  if (!code || !ghost) return toast(text.value.tooLong);
  const route = routeOf({ kind: "maze", code, ghost, hasFog: fog !== null }, view === "2d" ? undefined : view);
  void copyText(linkTo(route), text.value.raceCopied);
}

/** Adds a link to the same level, or to the daily maze. */
export function copyResult(game: Game, result: string): void {
  void copyText(game.mode.deal ? `${result}\n${linkTo(routeOf(addressOfGame(game)))}` : result);
}
