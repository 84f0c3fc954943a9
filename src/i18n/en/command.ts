// The command line: its help, notes and refusals.

export const command = {};
