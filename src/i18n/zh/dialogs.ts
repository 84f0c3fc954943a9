import type { Catalog } from "../languages.ts";

export const dialogs: Catalog["dialogs"] = {
  freePlay: {
    title: "自由模式",
    rings: "圈数",
    none: "无",
    any: "不限",
    fog: "迷雾",
    play: "开始",
    studio: "去工作室细调",
  },
  levelMap: {
    title: "关卡",
    worlds: "世界",
    progress: (won, stars, all) => `已通过 ${won}/${all} 关 · 获得 ${stars}/${3 * all} 颗星`,
  },
  options: {
    title: "选项",
    stride: "按一次方向键",
    strides: { step: "走一格", run: "跑到下个路口" },
    theme: "主题",
    themes: { system: "跟随系统", light: "浅色", dark: "深色" },
    records: "纪录",
    aboutRecords: "纪录只保存在这个浏览器里。导出的文件与终端游戏的纪录文件相同；导入时每项纪录保留较好的一个。",
    export: "导出",
    import: "导入",
    imported: "纪录已导入。",
    notSaved: "浏览器无法保存这些纪录，关闭此标签页后它们就会消失。请保留该文件。",
    notRecords: "该文件已损坏，或不是 Mazewright 的纪录文件。现有纪录未改动。",
    newer: "该文件来自更新版本的 Mazewright。现有纪录未改动。",
    controls: "操作方法",
    pointer: [
      ["滑动", "跑到下个路口。"],
      ["拖动线球", "用手指或鼠标描出路线。"],
      ["双指、滚轮", "缩放。双指拖动可移动画面。"],
    ],
    gamepad: ["手柄", "摇杆或十字键移动，按住右肩键奔跑。A 等待、上下楼、继续；B 撤销；X 提示；Y 重来。"],
    keys: [
      ["[←][↑][↓][→]", "移动。也可用 WASD 或 HJKL；六边形迷宫用 QWE 和 ASD。"],
      ["[Shift]", "配合方向键：跑到下个路口。"],
      ["[PgUp][PgDn]", "上下楼梯。也可用逗号和句号。"],
      ["[+][-]", "缩放。"],
      ["[[][]][{][}]", "旋转、俯仰楼层模型。"],
      ["[Enter]", "通关后继续。"],
    ],
  },
};
