// The game in the terminal.

export const terminal = {};
