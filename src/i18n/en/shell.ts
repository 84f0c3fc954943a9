// What surrounds both the game and the studio in the browser.

export const shell = {};
