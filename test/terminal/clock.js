// Preloaded into a program under test. HASTE makes its time pass so many times as fast, and NOW is its calendar's date.

const { HASTE = 1, NOW } = process.env;

for (const name of ["setTimeout", "setInterval"]) {
  const set = globalThis[name];
  globalThis[name] = (callback, delay = 0, ...values) => set(callback, delay / HASTE, ...values);
}

for (const clock of [Date, performance]) {
  const read = clock.now.bind(clock);
  const began = read();
  clock.now = () => began + HASTE * (read() - began);
}

if (NOW) {
  globalThis.Date = class extends Date {
    constructor(...given) {
      super(...(given.length > 0 ? given : [NOW]));
    }
  };
}
