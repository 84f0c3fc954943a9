import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";
import { grouped } from "../numbers.ts";

function orRather(similar: readonly string[]): string {
  return similar.length > 0 ? `是不是 ${similar.join(" 或 ")}？` : "";
}

const ENDS_FROM = {
  options: "起点和终点是指定的",
  marks: "起点和终点取自标记",
  guess: "只有一端有标记，另一端是推测的",
  openings: "起点和终点在开口处",
  contest: "起点和终点按电脑鼠比赛的规则",
  corners: "起点和终点在角上",
};

const SYSTEM_CAUSES: Readonly<Record<string, string | undefined>> = {
  EACCES: "没有权限",
  EPERM: "不允许此操作",
  ENOENT: "没有这个文件或文件夹",
  ENOTDIR: "路径中有一段不是文件夹",
  ENOSPC: "磁盘空间不足",
  EFBIG: "文件过大",
  EROFS: "文件系统是只读的",
  ELOOP: "符号链接形成了循环",
  ENAMETOOLONG: "名称太长",
  EMFILE: "打开的文件太多",
  EIO: "读写出错",
};

export const command: Catalog["command"] = {
  error: (cause) => `错误：${cause}`,
  unexpected: (description) => `出现了意外情况（${description}）`,
  inWords: (words) => words,
  outOfMemory: "内存不足，容纳不下这个迷宫。",

  unknownOption: (flag, similar) => `没有 ${flag} 这个选项。${orRather(similar)}`,
  unknownCommand: (name, similar) => `没有 ${name} 这个命令。${orRather(similar) || "请看 mazewright --help。"}`,
  orRather: (refusal, similar) => refusal + orRather(similar),
  unknownList: (given, lists) => `没有名为 ${given} 的列表。可选：${lists.join("、")}。`,
  missingArgument: (name) => `缺少参数 ${name}。`,
  optionMissingArgument: (flag) => `选项 ${flag} 需要一个值。`,
  excessArguments: (name, stray, similar) =>
    `${name} 多了一个参数 ${stray}。${orRather(similar) || "一次只能给一个迷宫；带空格的值请加上引号。"}`,
  givenTwice: (name) => `${option(name)} 出现了两次，且取值不同。请只给一次。`,
  onlyRings: (grid, rings) => `${grid} 网格只有环数，没有列数可选：将生成 ${rings} 环。`,
  notForCode: (name) => `${option(name)} 用于文本，而这个迷宫是代码。`,
  onlyForReading: (name) => `${option(name)} 只用于从文本读入的迷宫。`,
  onlyForMaking: (name) => `${option(name)} 用于新生成的迷宫，而迷宫已经给出。`,
  notOnPicture: (name) => `${option(name)} 对你自己的图片不起作用。要重新绘制，请用 convert ${option("solution")}。`,
  onlyOnPicture: `这个迷宫不在方格上，所以路线只能用 -o solved.png 画在原图上，或用 ${option("json")} 输出。`,
  notWithoutGrid: (name) => `图片里的迷宫不在方格上，${option(name)} 不起作用。`,
  needsFlag: (name, needed) => `没有 ${option(needed)} 时，${option(name)} 不起作用。`,
  fontUnused: `${option("font")} 只用于 ${option("text")} 和 PDF 页面。`,
  colorUnused: `${option("solutionColor")} 是路线的颜色：请加上 ${option("solution")} 来画出路线。`,
  jsonTakesOutput: (format) => `${option("json")} 要占用标准输出：请用 -o 为 ${format} 指定文件。`,
  playOneThing: `一次只能玩一种：${option("level")} 指定的关卡、${option("daily")} 每日迷宫、${option("puzzle")} 每日谜题，或你自己的迷宫。`,
  notStreamed: (limit, formats) =>
    `超过 ${grouped(limit)} 格的迷宫是边生成边写出的：只能写成 ${formats.join("、")}，且不能带路线、热力图或难度。`,

  cannot: (action, cause) => `无法${action}：${cause}。`,
  read: (name) => `读取 ${name}`,
  write: (name) => `写入 ${name}`,
  writeStandardOutput: "写入标准输出",
  serve: (port) => `在端口 ${port} 上提供服务`,
  standardInput: "标准输入",
  isFolder: "这是一个文件夹",
  noFolder: "所在的文件夹不存在",
  tooLarge: (megabytes) => `上限为 ${megabytes} MB`,
  systemCause: (code) => SYSTEM_CAUSES[code] ?? `系统错误 ${code}`,
  isInput: (name) => `${name} 是输入文件。请换一个名字写入。`,
  noFileName: "-o 后面需要一个文件名。",
  binaryOnTerminal: "这是二进制格式，会让终端出现乱码。请用 -o 指定文件。",
  svgOnTerminal: "文本画不出这个迷宫，所以上面是它的 SVG。加上 -o maze.png 就能看到它。",
  unknownExtension: (extension, known) =>
    `没有扩展名为 ${extension} 的格式。请使用 ${known.join("、")}，或用 ${option("format")} 指定格式。`,
  onLine: (line, cause) => `第 ${line} 行：${cause}`,
  someHaveNoWay: (count, total) => `${grouped(total)} 个迷宫中有 ${grouped(count)} 个走不通。`,
  tooManyFiles: (limit) => `一批迷宫最多写成 ${grouped(limit)} 个文件。`,
  batchNeedsJson: (name) => `对一批迷宫使用 ${option(name)} 时需要加上 ${option("json")}。`,
  batchAsJson: `使用 ${option("json")} 时，一批迷宫只会被描述，不会被画出。要画出路线，请去掉它。`,
  animationFormat: "动画须是 .gif 或 .svg 文件。",
  notForAnimation: (name) => `${option(name)} 对动画不起作用。`,
  needsOwnFiles: (format, extension) =>
    `每个 ${format} 迷宫都要单独成一个文件。请用 -o 命名，例如 -o maze${extension}。`,
  writtenTwice: (name) => `有两个结果都要写到 ${name}。请各给一个文件。`,
  pdfAsBookFile: (name) => `${name} 所在的位置应是书稿文件。要把书写到那里，请在它前面加上 -o。`,
  bookIsPdf: (name) => `迷宫书是 PDF，所以 ${name} 应以 .pdf 结尾。`,
  paste: "请粘贴文本，然后按 Ctrl-D。",
  keptTileset: (name) => `沿用了已有的图块集 ${name}。删除它即可得到新的。`,

  reading: "正在读取迷宫",
  making: "正在生成迷宫",
  solving: "正在求解迷宫",
  analyzing: "正在分析迷宫",
  writing: "正在写出迷宫",
  makingMany: "正在生成迷宫",
  writingMany: "正在写出迷宫",
  writingPages: "正在写出页面",

  code: (code) => `代码：${code}`,
  seed: (seed) => `种子：${seed}`,
  seedForCode: (seed) => `种子：${seed}（这个形状太精细，无法写成代码）`,
  bookMade: (puzzles, pages, seed) => `共 ${grouped(puzzles)} 个迷宫，${grouped(pages)} 页。${seed && `种子：${seed}`}`,
  size: (rows, cols, unit, floors) =>
    (cols ? `${rows}×${cols} ${unit === "tile" ? "个图块" : "格"}` : `${rows} 环`) +
    (floors > 1 ? `，${floors} 层` : ""),
  solved: (steps, cost, from, to, size, ends) =>
    `从 ${from} 到 ${to} 共 ${steps} 步${cost === undefined ? "" : `，代价 ${cost}`}。迷宫为 ${size}，${ENDS_FROM[ends]}。`,
  traced: (length, from, to, ends, isDrawn) =>
    `从 ${from} 到 ${to} 的路线长 ${grouped(length)} 像素，${ENDS_FROM[ends]}。${isDrawn ? "" : "加上 -o solved.png 就能看到它。"}`,
  noWay: (from, to, ends) => `从 ${from} 走不到${to ? ` ${to}` : "任何终点"}（${ENDS_FROM[ends]}）。`,

  portInUse: (port) => `端口 ${port} 已被占用。请用 ${option("port")} 换一个。`,
  running: "Mazewright 正在上面的地址运行。按 Ctrl-C 停止。",
  noBrowser: "无法启动浏览器：请自行打开这个地址。",
};

export const analysis: Catalog["analysis"] = {
  labels: {
    size: "大小",
    ends: "起止",
    cells: "格子",
    passages: "通道",
    deadEnds: "死路",
    junctions: "岔路口",
    loops: "环路",
    regions: "区域",
    perfect: "完美迷宫",
    rules: "规则",
    steps: "步数",
    walkingSteps: "不计规则",
    lostPositions: "陷阱",
    cost: "代价",
    turns: "转弯",
    decisions: "抉择",
    effort: "预计步数",
    difficulty: "难度",
  },
  walkingSteps: (steps) => `${steps} 步`,
  lostPositions: (count) => (count === 0 ? "无" : `${count} 种必输的局面`),
  size: (size, grid) => `${size}，${grid} 网格`,
  ends: (from, to, source) => `${from} 到 ${to}（${ENDS_FROM[source]}）`,
  yes: "是",
  no: "否",
  noWay: "走不通",
  difficulty: (grade, score) => `${grade}（${score} 分）`,
};
