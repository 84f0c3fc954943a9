// What a player copies to send to a friend.

import type { Game } from "../../../game/game.ts";
import { encodeGhost } from "../../../game/ghost.ts";
import { toCode } from "../../../code/code.ts";
import { messages } from "../../i18n.ts";
import { linkTo } from "../../shell/route.ts";
import { copyText } from "../../shell/share.ts";
import { toast } from "../../shell/toast.tsx";
import { routeOf, type View } from "../address.ts";

const text = messages({
  en: {
    raceCopied: "Link copied. Whoever opens it races your ghost.",
    tooLong: "This run is too large to fit in a link.",
  },
  zh: { raceCopied: "链接已复制。打开它就能和你的幽灵比赛。", tooLong: "这次的路线太长，无法放进链接。" },
});

/** The friend gets the same conditions: fog, and first person. */
export function copyRace({ maze, run, setup }: Game, view: View): void {
  const [code, ghost] = [toCode(maze), encodeGhost(run)];
  if (!code || !ghost) return toast(text.value.tooLong);
  const route = routeOf({ kind: "maze", code, ghost, hasFog: setup.hasFog }, view === "2d" ? undefined : view);
  void copyText(linkTo(route), text.value.raceCopied);
}

/** Adds a link to the same level, or to the daily maze. */
export function copyResult({ setup: { level, date } }: Game, result: string): void {
  const link = date ? linkTo("daily") : level && linkTo(routeOf({ kind: "level", number: level.number }));
  void copyText([result, link].filter(Boolean).join("\n"));
}
