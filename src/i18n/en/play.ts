// The game in the browser.

export const play = {};
