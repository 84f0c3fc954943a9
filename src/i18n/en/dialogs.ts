// The parts of the game's page that load on demand: its dialogs, its troubles and the arrows of 3D.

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
  notices: {
    dismiss: "Dismiss",
    cannotSave:
      "This browser’s storage is full or blocked, so the game cannot save. You can export your records under Options.",
    damaged: "Your saved records were damaged. They have been kept aside, and new ones begun.",
    newer:
      "Your saved records come from a newer Mazewright. They are left untouched, so this version cannot save to them.",
    badGhost: "The ghost in this link is damaged or does not fit its maze, so you have the maze to yourself.",
    newerGhost: "The ghost in this link comes from a newer Mazewright, so you have the maze to yourself.",
    noWebGl:
      "3D needs WebGL, which this browser lacks or has turned off. The game stays in 2D, and first-person levels are played in fog.",
  },
  refusal: {
    title: "This maze cannot be opened",
    home: "Play another maze",
    problems: {
      input: "The link is broken. It may have been cut short when it was copied: ask for it again.",
      limit: "It is too large to play in a browser.",
      unsupported: "It asks for a combination that cannot be made.",
      version: "It comes from a newer Mazewright. Close the app’s tabs and open it again to update.",
      slow: "It takes too long to make. Try a smaller size or another algorithm.",
      failed: "Something went wrong while it was being made. Reload to try again.",
      missing: "It was too large for a link, and this browser has no copy of it.",
      unsolvable: "There is no way from its start to its goal.",
    },
  },
  // The arrows on screen, in first person and beside the stack of floors.
  pad: {
    walkForward: "Forward",
    walkBack: "Back",
    turnLeft: "Turn left",
    turnRight: "Turn right",
    north: "North",
    northEast: "Northeast",
    east: "East",
    southEast: "Southeast",
    south: "South",
    southWest: "Southwest",
    west: "West",
    northWest: "Northwest",
  },
};
