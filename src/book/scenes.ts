// What the pages of a children's book are about. Each scene's line is in the catalogs, under its name. Book files
// hold these names, so none is ever taken away.

import type { scenes } from "../i18n/en/scenes.ts";
import type { OutlineName } from "../shapes/outlines.ts";

/** Soft enough that a pencil shows on them. */
export const TINTS = {
  green: "#dcefc9",
  blue: "#d9edf9",
  pink: "#fce0e8",
  yellow: "#fdf1bf",
  peach: "#fde3c8",
  lilac: "#e9e0f8",
};

/** Small pictures for the room that a maze leaves on its page. Those below stand on the ground, unless they float. */
export const SETTINGS = {
  meadow: { above: ["☁", "☀"], below: ["🌼", "🌱", "🌷"] },
  garden: { above: ["☁", "🦋"], below: ["🌷", "🌱", "🌸"] },
  farm: { above: ["☁", "☀"], below: ["🌾", "🌻", "🌱"] },
  forest: { above: ["☁", "☀"], below: ["🌲", "🍄", "🌳"] },
  jungle: { above: ["☁", "☀"], below: ["🌿", "🌺", "🌴"] },
  desert: { above: ["☁", "☀"], below: ["🌵", "🪨"] },
  pond: { above: ["☁", "🦋"], below: ["🌿", "🐟", "🌾"] },
  sea: { above: ["🫧", "🐟"], below: ["🪸", "🐚", "🌿"] },
  sky: { above: ["☁", "🪁"], below: ["🌳", "🏠", "🌲"] },
  night: { above: ["⭐", "✨"], below: ["🌲", "🍄"] },
  space: { above: ["⭐", "☄"], below: ["✨", "⭐", "🛰"], floats: true },
  winter: { above: ["❄", "☁"], below: ["🌲", "❄"] },
  town: { above: ["☁", "☀"], below: ["🏠", "🌳", "🏡"] },
  home: { above: ["⭐", "🎵"], below: ["🪴", "📚", "🧩"] },
  party: { above: ["🎈", "✨"], below: ["🎉", "🍭", "🎈"] },
};

export interface Scene {
  /** The shape that belongs to it. */
  readonly outline?: OutlineName;
  /** Who is on the way. The outline shows the same, so any other shape has this picture at its start. */
  readonly hero?: string;
  /** Who goes through the outline, in a scene that cannot be told without it. */
  readonly visitor?: string;
  readonly goal: string;
  readonly setting: keyof typeof SETTINGS;
  readonly tint: keyof typeof TINTS;
  /** The fewest cells that fill the outline well, where it has no thin limbs and needs fewer than most. */
  readonly fewest?: number;
}

export type SceneName = keyof typeof scenes;

export const SCENES: Readonly<Record<SceneName, Scene>> = {
  cat: { outline: "cat", hero: "🐈", goal: "🧶", setting: "home", tint: "peach", fewest: 60 },
  dog: { outline: "dog", hero: "🐕", goal: "🦴", setting: "garden", tint: "yellow" },
  rabbit: { outline: "rabbit", hero: "🐇", goal: "🥕", setting: "meadow", tint: "pink", fewest: 30 },
  mouse: { outline: "mouse", hero: "🐁", goal: "🧀", setting: "meadow", tint: "green", fewest: 30 },
  bear: { outline: "bear", hero: "🧸", goal: "🍯", setting: "forest", tint: "peach" },
  panda: { outline: "panda", hero: "🐼", goal: "🎋", setting: "forest", tint: "green", fewest: 60 },
  pig: { outline: "pig", hero: "🐖", goal: "🌽", setting: "farm", tint: "pink", fewest: 30 },
  cow: { outline: "cow", hero: "🐄", goal: "🌼", setting: "farm", tint: "yellow" },
  sheep: { outline: "sheep", hero: "🐑", goal: "🍀", setting: "farm", tint: "blue", fewest: 30 },
  unicorn: { outline: "unicorn", hero: "🦄", goal: "🌈", setting: "sky", tint: "lilac" },
  elephant: { outline: "elephant", hero: "🐘", goal: "🥜", setting: "jungle", tint: "blue" },
  giraffe: { outline: "giraffe", hero: "🦒", goal: "🌳", setting: "jungle", tint: "yellow" },
  lion: { outline: "lion", hero: "🦁", goal: "👑", setting: "jungle", tint: "yellow", fewest: 110 },
  monkey: { outline: "monkey", hero: "🐒", goal: "🍌", setting: "jungle", tint: "peach" },
  fox: { outline: "fox", hero: "🦊", goal: "🍇", setting: "forest", tint: "peach", fewest: 60 },
  hedgehog: { outline: "hedgehog", hero: "🦔", goal: "🍏", setting: "forest", tint: "peach", fewest: 30 },
  squirrel: { outline: "squirrel", hero: "🐿", goal: "🌳", setting: "forest", tint: "peach" },
  frog: { outline: "frog", hero: "🐸", goal: "🪷", setting: "pond", tint: "green" },
  dinosaur: { outline: "dinosaur", hero: "🦕", goal: "🌴", setting: "jungle", tint: "green" },
  "t-rex": { outline: "t-rex", hero: "🦖", goal: "🍖", setting: "jungle", tint: "green" },
  owl: { outline: "owl", hero: "🦉", goal: "🌙", setting: "night", tint: "lilac", fewest: 30 },
  duck: { outline: "duck", hero: "🦆", goal: "🐣", setting: "pond", tint: "yellow", fewest: 30 },
  chicken: { outline: "chicken", hero: "🐔", goal: "🥚", setting: "farm", tint: "peach", fewest: 30 },
  penguin: { outline: "penguin", hero: "🐧", goal: "🐟", setting: "winter", tint: "blue", fewest: 30 },
  bird: { outline: "bird", hero: "🐦", goal: "🐛", setting: "garden", tint: "blue", fewest: 30 },
  butterfly: { outline: "butterfly", hero: "🦋", goal: "🌷", setting: "garden", tint: "lilac" },
  bee: { outline: "bee", hero: "🐝", goal: "🌻", setting: "garden", tint: "yellow" },
  ladybug: { outline: "ladybug", hero: "🐞", goal: "🍃", setting: "meadow", tint: "pink" },
  snail: { outline: "snail", hero: "🐌", goal: "🥬", setting: "garden", tint: "green", fewest: 50 },
  fish: { outline: "fish", hero: "🐠", goal: "🐚", setting: "sea", tint: "blue", fewest: 30 },
  whale: { outline: "whale", hero: "🐳", goal: "🌊", setting: "sea", tint: "blue", fewest: 30 },
  dolphin: { outline: "dolphin", hero: "🐬", goal: "⚽", setting: "sea", tint: "blue" },
  shark: { outline: "shark", hero: "🦈", goal: "🐡", setting: "sea", tint: "blue" },
  octopus: { outline: "octopus", hero: "🐙", goal: "💎", setting: "sea", tint: "lilac" },
  crab: { outline: "crab", hero: "🦀", goal: "🏖", setting: "sea", tint: "peach" },
  turtle: { outline: "turtle", hero: "🐢", goal: "🏝", setting: "sea", tint: "green", fewest: 50 },
  car: { outline: "car", hero: "🚗", goal: "🏁", setting: "town", tint: "pink", fewest: 50 },
  bus: { outline: "bus", hero: "🚌", goal: "🏫", setting: "town", tint: "yellow" },
  truck: { outline: "truck", hero: "🚚", goal: "📦", setting: "town", tint: "blue", fewest: 50 },
  train: { outline: "train", hero: "🚂", goal: "🚉", setting: "town", tint: "green" },
  tractor: { outline: "tractor", hero: "🚜", goal: "🌾", setting: "farm", tint: "green" },
  airplane: { outline: "airplane", hero: "✈", goal: "🏝", setting: "sky", tint: "blue" },
  helicopter: { outline: "helicopter", hero: "🚁", goal: "🏥", setting: "sky", tint: "peach" },
  rocket: { outline: "rocket", hero: "🚀", goal: "🪐", setting: "space", tint: "lilac", fewest: 50 },
  sailboat: { outline: "sailboat", hero: "⛵", goal: "⚓", setting: "sea", tint: "blue" },
  ufo: { outline: "ufo", hero: "🛸", goal: "🌍", setting: "space", tint: "green" },
  ghost: { outline: "ghost", hero: "👻", goal: "🏰", setting: "night", tint: "lilac", fewest: 30 },
  bat: { outline: "bat", hero: "🦇", goal: "🌙", setting: "night", tint: "lilac" },
  snowman: { outline: "snowman", hero: "⛄", goal: "🧤", setting: "winter", tint: "blue", fewest: 60 },
  robot: { outline: "robot", hero: "🤖", goal: "🔋", setting: "space", tint: "blue" },
  pumpkin: { outline: "pumpkin", hero: "🎃", goal: "🍬", setting: "night", tint: "peach", fewest: 30 },
  horse: { hero: "🐎", goal: "🍏", setting: "farm", tint: "green" },
  koala: { hero: "🐨", goal: "🌿", setting: "forest", tint: "green" },
  camel: { hero: "🐪", goal: "🌴", setting: "desert", tint: "yellow" },
  "fire-engine": { hero: "🚒", goal: "🔥", setting: "town", tint: "peach" },
  bicycle: { hero: "🚲", goal: "🎡", setting: "town", tint: "green" },
  letter: { hero: "💌", goal: "📬", setting: "town", tint: "pink" },
  key: { hero: "🔑", goal: "🚪", setting: "home", tint: "yellow" },
  sock: { hero: "🧦", goal: "👟", setting: "home", tint: "blue" },
  brush: { hero: "🖌", goal: "🎨", setting: "home", tint: "lilac" },
  football: { hero: "⚽", goal: "🥅", setting: "meadow", tint: "green" },
  basketball: { hero: "🏀", goal: "🏆", setting: "party", tint: "peach" },
  dragon: { hero: "🐉", goal: "🏰", setting: "forest", tint: "lilac" },
  parrot: { hero: "🦜", goal: "🍍", setting: "jungle", tint: "green" },
  seal: { hero: "🦭", goal: "🧊", setting: "winter", tint: "blue" },
  raindrop: { hero: "🌧", goal: "🌱", setting: "garden", tint: "blue" },
  spider: { hero: "🕷", goal: "🕸", setting: "garden", tint: "lilac" },
  chick: { hero: "🐥", goal: "🐓", setting: "farm", tint: "yellow" },
  sloth: { hero: "🦥", goal: "🛏", setting: "jungle", tint: "green" },
  llama: { hero: "🦙", goal: "🏔", setting: "meadow", tint: "peach" },
  canoe: { hero: "🛶", goal: "⛺", setting: "forest", tint: "blue" },
  map: { hero: "🗺", goal: "💰", setting: "desert", tint: "yellow" },
  submarine: { outline: "submarine", goal: "🐙", setting: "sea", tint: "yellow", fewest: 110 },
  balloon: { outline: "balloon", goal: "☁", setting: "sky", tint: "pink", fewest: 50 },
  apple: { outline: "apple", visitor: "🐛", goal: "🍃", setting: "garden", tint: "pink", fewest: 30 },
  strawberry: { outline: "strawberry", visitor: "🐌", goal: "🧺", setting: "garden", tint: "pink", fewest: 110 },
  banana: { outline: "banana", visitor: "🐒", goal: "🌴", setting: "jungle", tint: "yellow" },
  carrot: { outline: "carrot", visitor: "🐇", goal: "🧺", setting: "farm", tint: "peach" },
  "ice-cream": { outline: "ice-cream", visitor: "🐧", goal: "🍒", setting: "party", tint: "pink", fewest: 60 },
  cupcake: { outline: "cupcake", visitor: "🐁", goal: "🍓", setting: "party", tint: "pink" },
  cake: { outline: "cake", visitor: "🧸", goal: "🎁", setting: "party", tint: "lilac", fewest: 60 },
  pizza: { outline: "pizza", visitor: "🐁", goal: "🧀", setting: "party", tint: "yellow" },
  watermelon: { outline: "watermelon", visitor: "🐜", goal: "🧺", setting: "meadow", tint: "pink" },
  mushroom: { outline: "mushroom", visitor: "🐞", goal: "🌼", setting: "forest", tint: "peach", fewest: 30 },
  "gingerbread-man": { outline: "gingerbread-man", goal: "🥛", setting: "home", tint: "peach" },
  gift: { outline: "gift", goal: "🧸", setting: "party", tint: "pink", fewest: 60 },
  "easter-egg": { outline: "easter-egg", visitor: "🐇", goal: "🐣", setting: "meadow", tint: "yellow", fewest: 110 },
  lantern: { outline: "lantern", visitor: "🐉", goal: "🧧", setting: "party", tint: "pink", fewest: 60 },
  house: { outline: "house", visitor: "🐕", goal: "🔑", setting: "garden", tint: "yellow", fewest: 30 },
  castle: { outline: "castle", visitor: "🐎", goal: "👑", setting: "meadow", tint: "lilac" },
  tree: { outline: "tree", visitor: "🐿", goal: "⭐", setting: "winter", tint: "green", fewest: 30 },
  flower: { outline: "flower", visitor: "🐝", goal: "🍯", setting: "garden", tint: "pink" },
  sun: { outline: "sun", goal: "🕶", setting: "sky", tint: "yellow", fewest: 30 },
  moon: { outline: "moon", visitor: "🚀", goal: "⭐", setting: "space", tint: "yellow" },
  umbrella: { outline: "umbrella", visitor: "🌧", goal: "🌈", setting: "sky", tint: "blue" },
  crown: { outline: "crown", goal: "💎", setting: "party", tint: "yellow", fewest: 30 },
  heart: { outline: "heart", visitor: "🐝", goal: "🌷", setting: "garden", tint: "pink", fewest: 110 },
  star: { outline: "star", visitor: "🚀", goal: "🌙", setting: "space", tint: "yellow", fewest: 30 },
};
