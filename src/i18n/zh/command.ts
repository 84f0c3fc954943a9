import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";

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
  givenTwice: (name) => `${option(name)} 出现了两次，且取值不同。请只给一次。`,
  outOfMemory: "内存不足，容纳不下这个迷宫。",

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
};
