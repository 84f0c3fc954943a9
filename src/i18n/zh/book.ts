import type * as english from "../en/book.ts";

export const book: typeof english.book = {
  untitled: "迷宫",
  anyWay: "你能找到出路吗？",
  forChildren: (count, ages) => `适合 ${ages}的 ${count} 个迷宫`,
  ages: (from, to) => (from === to ? `${from} 岁` : `${from}–${to} 岁`),
  forAdults: (count) => `${count} 个迷宫，一段安静时光`,
  mazes: (count) => `${count} 个迷宫`,
  mazesBadge: "个迷宫",
  agesBadge: "岁",

  copyright: (year, author) => `版权所有 © ${year} ${author}`,
  rights: "保留所有权利。除家庭或单个班级自用外，未经书面许可，不得复制本书的任何部分。",
  isbn: (isbn) => `ISBN ${isbn}`,
  belongsTo: "这本书的小主人是",
  drawYourself: "在这里画一画你自己吧！",
  contents: "目录",
  howToPlay: "怎么玩",
  rulesForChildren: "从指向迷宫的箭头出发，画一条线，一直走到终点的图画。不能穿墙哦！走不通了，就退回去换一条路。",
  rulesForAdults: "从箭头处进入，找到出口或中心。建议使用铅笔。",
  part: (number) => `第 ${number} 辑`,
  level: (number) => `第 ${number} 关`,
  colorAStar: "每走出一个迷宫，就涂亮一颗星星！",
  number: (number) => `第 ${number} 题`,
  page: (number) => `第 ${number} 页`,
  mazeOnPage: (maze, page) => `迷宫 ${maze} · 第 ${page} 页`,
  colorMe: "休息一下，涂涂色吧！",
  drawYourOwn: "画一个自己的迷宫吧！",
  yourOwn: "你的迷宫",

  certificate: "奖状",
  champion: "迷宫小冠军",
  awardedTo: "这张奖状颁给",
  forSolving: (count) => `祝贺你走出了${count === 1 ? "这" : `全部 ${count} `}个迷宫！`,
  signed: "签名",

  invitation: "拿起铅笔，一起找出路！",
  blurbForChildren: "每一页都是一个小故事，都有一位小伙伴等着你来帮忙。迷宫由易到难，陪你一步一步成长。",
  blurbForAdults: "放下一天的忙碌，只跟着一条线走。迷宫由浅入深，歧路漫长，终有一条通向出口。",
  withAnswers: "书后附有全部答案。",
};

export const stages: typeof english.stages = {
  "first-steps": "小小起步",
  "on-our-way": "一起出发",
  "twists-and-turns": "弯弯绕绕",
  "brave-explorers": "勇敢探险",
  "maze-masters": "迷宫高手",
  easy: "简单",
  medium: "中等",
  hard: "困难",
  expert: "专家",
};
