// The game's dialogs, which load on demand.

export const dialogs = {
  freePlay: {
    title: "Free play",
    rings: "Rings",
    none: "None",
    any: "Any",
    fog: "Fog",
    play: "Play",
    studio: "More in the studio",
  },
  levelMap: {
    title: "Levels",
    worlds: "Worlds",
    progress: (won: number, stars: number, all: number) => `${won} of ${all} solved · ${stars} of ${3 * all} stars`,
  },
  options: {
    title: "Options",
    stride: "A move key goes",
    strides: { step: "One cell", run: "To the next junction" },
    theme: "Theme",
    themes: { system: "Automatic", light: "Light", dark: "Dark" },
    records: "Records",
    aboutRecords:
      "They stay in this browser. The file is the same that the terminal game keeps, and importing keeps the better of each record.",
    export: "Export",
    import: "Import",
    imported: "Records imported.",
    notSaved: "This browser could not save those records, so they will be gone when this tab closes. Keep the file.",
    notRecords: "That file is damaged, or is not a Mazewright records file. Nothing was changed.",
    newer: "That file comes from a newer Mazewright. Nothing was changed.",
    controls: "Controls",
    pointer: [
      ["Swipe", "Run to the next junction."],
      ["Drag the ball", "Trace your way, by finger or mouse."],
      ["Pinch, wheel", "Zoom. Two fingers move the view."],
    ],
    gamepad: [
      "Gamepad",
      "The stick or the pad moves, and the right shoulder runs. A waits, climbs and goes on; B undoes; X hints; Y retries.",
    ],
    keys: [
      ["[←][↑][↓][→]", "Move. So do WASD and HJKL; on hexagons, QWE and ASD."],
      ["[Shift]", "With a move: run to the next junction."],
      ["[PgUp][PgDn]", "Take the stairs. So do the comma and the period."],
      ["[+][-]", "Zoom."],
      ["[[][]][{][}]", "Turn and tilt the stack of floors."],
      ["[Enter]", "Go on after a win."],
    ],
  },
};
