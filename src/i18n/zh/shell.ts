import type { Catalog } from "../languages.ts";

export const shell: Catalog["shell"] = {
  sections: "版块",
  play: "游戏",
  studio: "工作室",
  light: "浅色主题",
  dark: "深色主题",
  close: "关闭",
  undo: "撤销",
  copied: "已复制。",
  copyByHand: "请复制以下内容：",
  loading: "正在加载…",
  notLoaded: "这部分内容未能加载，请检查网络连接。",
  reload: "重新加载",
  unexpected: (detail) => `出了点问题（${detail}）。`,
};
