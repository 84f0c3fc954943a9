import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const puzzle: Catalog["puzzle"] = {
  tooManyStates: (states, limit) => `这个谜题有 ${grouped(states)} 种局面需要搜索，上限是 ${grouped(limit)} 种。`,
  tooLargeToMake: (rules, cells, limit) =>
    `${option("rules", rules)} 生成的谜题最多 ${grouped(limit)} 格，而这里有 ${grouped(cells)} 格。`,
  tooShortToBeHard: (grade, steps, enough) =>
    `${option("steps", String(steps))} 太少，这种规则达不到 ${option("difficulty", grade)}。请改为至少 ${enough} 步，或降低难度。`,
  outOfReach: (steps, grade) =>
    `在这个大小和这样的起点、终点下，没能生成${steps ? `恰好 ${grouped(steps)} 步、` : ""}${grade ? `符合 ${option("difficulty", grade)}、` : ""}规则真正起作用的谜题。请换个大小${steps ? `，或改一下 ${option("steps")}` : ""}。${steps && grade ? "难度越高，需要的步数越多、迷宫越小。" : ""}`,
  hasOneSolver: (name) => `谜题有专门的搜索方法，不能使用 ${option(name)}。`,
  noUseFor: (rules, piece) => `${option("rules", rules)} 用不到${piece}。`,
  piecesNeedRules: `有道具的迷宫需要指定 ${option("rules")}。`,
  onePursuer: (found) => `这个谜题需要恰好一个牛头怪，现在有 ${found} 个。在文本中用 M 表示他。`,
  misplaced: (piece, place) => `${place} 处放不下${piece}。`,
  badGroup: (piece, groups) => (groups ? `${piece}的组号必须在 0 到 ${groups - 1} 之间。` : `${piece}不分组。`),
  severalRules: `这段文本写了多种规则。请只保留一个迷宫，或用 ${option("rules")} 指定。`,
  unknownSign: (name, place, known) =>
    `${place} 处的 ${name} 在这条规则下没有含义${known.length > 0 ? `（道具是 ${known.join(" ")}）` : ""}。请把它列入 ${option("wallChars")} 或 ${option("floorChars")}。`,
  pointsAlongWall: (place) => `${place} 旁边的箭头顺着墙指，而不是穿过墙。`,
  piecesUnread: (rules, source) =>
    `${option("rules", rules)} 需要道具，而道具无法从${source}中读出。请把谜题写成单层的文本，或在工作室里摆放道具。`,
  piecesTooSmall: (least) => `通道宽度不足 ${least} 像素时，看不清谜题的道具。请把 ${option("cell")} 调大。`,
  pieceKey: "钥匙",
  pieceDoor: "门",
  pieceSwitch: "开关",
  pieceGate: "闸门",
  pieceOneWay: "单向门",
  piecePursuer: "牛头怪",
};
