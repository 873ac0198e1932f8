/** Light, dark or as the device says. The page loads this first, so that it never flashes the other. */

import { recall, remember } from "./storage.js";

export const theme = () => recall("theme", "auto");

/** @param {string} name */
export function chooseTheme(name) {
  remember("theme", name);
  document.documentElement.dataset.theme = name;
}

document.documentElement.dataset.theme = theme();
