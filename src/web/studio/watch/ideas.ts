// Each algorithm in two sentences, and what its working set is called.

import type { AlgorithmName } from "../../../maze/spec.ts";
import type { SolverName } from "../../../solve/solvers.ts";
import { messages } from "../../i18n.ts";

interface Ideas {
  readonly generators: Record<AlgorithmName, string>;
  readonly solvers: Record<SolverName, string>;
  /** Left out for an algorithm that keeps none. */
  readonly workingSets: Partial<Record<AlgorithmName, string>>;
}

export const ideas = messages<Ideas>({
  en: {
    generators: {
      backtracker:
        "Wander into untouched cells, keeping the way back on a stack, and back up only when stuck. That gives long, winding passages and few dead ends.",
      prim: "Pick any cell on the frontier around the maze, and join it to a neighbor that is already in. The maze grows like a crystal, with many short dead ends.",
      kruskal:
        "Take the walls in random order, and remove each one that parts two separate pieces. Islands form everywhere and merge, which leaves an even texture.",
      wilson:
        "Walk at random from outside until you meet the maze, rubbing out each loop, then carve that walk. It starts slowly, and makes every possible maze equally likely.",
      "aldous-broder":
        "Walk at random for as long as it takes, and carve whenever you enter a cell for the first time. Every maze is equally likely, but the last few cells take an age to find.",
      "hunt-and-kill":
        "Wander into untouched cells until stuck, then hunt for an untouched cell beside the maze and go on from there. It needs no stack, and leaves the fewest dead ends.",
      "growing-tree":
        "Keep a list of active cells, pick one, and carve on from it until it has no untouched neighbor. Picking the newest acts like the backtracker, and picking any acts much like Prim.",
      eller:
        "Work a row at a time, joining some neighbors and sending each connected group down at least once. Only one row is ever remembered, so the maze can be of any length.",
      division:
        "Split an open room by a wall with one door, then do the same in both halves. It adds walls where the others remove them, and leaves long straight ones.",
      sidewinder:
        "Carve east in a run, then end the run by opening north from one of its cells. The top row is one passage, and the way up never meets a dead end.",
      "binary-tree":
        "Each cell opens one of the same two sides, by the toss of a coin. It remembers nothing at all, and pays for that with a strong diagonal grain.",
    },
    solvers: {
      bfs: "Spreads out one step at a time. It finds the fewest steps, but is blind to mud.",
      astar: "Goes on where cost so far plus distance left is least. It finds the cheapest way, and looks at less.",
      dijkstra:
        "Always goes on from the cheapest cell so far. It finds the cheapest way, but spreads in all directions.",
      dfs: "Follows one passage to its end before it tries another. It takes the first way that it runs into.",
      "wall-follower": "Keeps one hand on the wall. It needs no memory, but a loop can defeat it.",
      "dead-end-filling":
        "Fills each dead end back to its fork. What is left is the way and any loops, which it then searches.",
    },
    workingSets: {
      backtracker: "Stack",
      prim: "Frontier",
      wilson: "Walk",
      "growing-tree": "Active cells",
      eller: "Row",
      sidewinder: "Run",
    },
  },
  zh: {
    generators: {
      backtracker: "不断走进未挖过的格子，用栈记住来路，走不动时才往回退。这样得到的通道又长又曲折，死路很少。",
      prim: "在迷宫周围的前沿上任选一格，把它连到已在迷宫里的邻格。迷宫像晶体一样生长，留下许多短短的死路。",
      kruskal: "按随机顺序检查每堵墙，只要它两边还不连通就拆掉。小岛到处出现又相互合并，纹理十分均匀。",
      wilson:
        "从迷宫外随机游走，边走边擦掉绕出的圈，碰到迷宫后把这条路挖通。它起步很慢，但每一种迷宫出现的概率都相同。",
      "aldous-broder": "一直随机游走，每当第一次走进某格就挖通。每一种迷宫出现的概率都相同，但最后几格要找很久。",
      "hunt-and-kill": "不断走进未挖过的格子，走不动时就另找一个紧挨迷宫的新格子继续。它不需要栈，死路也最少。",
      "growing-tree":
        "维护一份活动格子列表，每次选一格向外挖，直到它没有新邻格。总选最新的就像递归回溯，随机选则接近 Prim。",
      eller: "逐行处理，随机连通一些邻格，并让每个连通的组至少向下延伸一次。它只需记住一行，所以迷宫可以任意长。",
      division: "用一堵只留一扇门的墙把房间一分为二，再对两半重复。别的算法拆墙，它却砌墙，因此有许多又长又直的墙。",
      sidewinder:
        "向东连续挖出一段，再从其中一格向北打通来结束这一段。最上面一行是一整条通道，向上走永远不会遇到死路。",
      "binary-tree": "每个格子抛一次硬币，在固定的两个方向中打通一个。它什么都不用记，代价是明显的对角线纹理。",
    },
    solvers: {
      bfs: "一步一步向外扩散。它找到的步数最少，但不考虑泥地。",
      astar: "优先走“已花代价加剩余距离”最小的格子。它找到的路代价最低，查看的格子也更少。",
      dijkstra: "总是从目前代价最低的格子继续。它找到的路代价最低，但会向四面八方扩散。",
      dfs: "一条通道走到底才换下一条。碰到哪条路就用哪条。",
      "wall-follower": "一只手始终扶着墙。它不需要记忆，但可能被环路困住。",
      "dead-end-filling": "把每条死路一直填到岔路口。剩下的是路线和环路，再从中搜索出一条路。",
    },
    workingSets: {
      backtracker: "栈",
      prim: "前沿",
      wilson: "游走路径",
      "growing-tree": "活动格子",
      eller: "当前行",
      sidewinder: "当前段",
    },
  },
});
