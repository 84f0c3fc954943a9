// What each option and each of its choices is called, and what it does.

export const options = {};
