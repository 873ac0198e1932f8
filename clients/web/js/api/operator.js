/** The operator's token. Only this tab keeps it, and only until it is closed. */

import { thisTab } from "../ui/storage.js";

/** @returns {string | undefined} */
export const operatorToken = () => thisTab.recall("operator", undefined);

/** @param {string | null} token null forgets it */
export const setOperatorToken = (token) => thisTab.remember("operator", token);
