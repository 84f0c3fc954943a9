// Refusals about grids, their sizes and the places on them.

export const grid = {};
