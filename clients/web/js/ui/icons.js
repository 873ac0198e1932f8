import { svg } from "./dom.js";

const HEAD = "a3.5 3.5 0 1 0 .01 0";
const PATHS = {
  across: "M5 12h14m-6-6 6 6-6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  shuffle: "M3 7h4l9 10h5M3 17h4l2.5-2.8M21 7h-5l-2.5 2.8M18 4l3 3-3 3m0 4 3 3-3 3",
  recall: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  undo: "M4 5v6h6M4.5 11A8 8 0 0 1 20 15",
  redo: "M20 5v6h-6m5.5 0A8 8 0 0 0 4 15",
  close: "M6 6l12 12M18 6 6 18",
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "m15 6-7 6 7 6",
  next: "m9 6 7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2m0 3v.1",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  person: `M12 4${HEAD}M5 20a7 6 0 0 1 14 0`,
  people: `M9 5${HEAD}M2 20a7 5.5 0 0 1 14 0M16 5a3.5 3.5 0 0 1 0 7m2.5 3.5A6 5 0 0 1 22 20`,
  computer: "M5 8h14v11H5zM12 4v4M9 12v1.5m6-1.5v1.5M2 12v3m20-3v3",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  table: "M8 8h8v8H8zM10 4h4m-4 16h4M4 10v4m16-4v4",
  device: "M8 3h8v18H8zM11.5 18h1M4 10l-2 2 2 2m16-4 2 2-2 2",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
