/** What this browser remembers. Where storage is blocked or full, it lasts until the page is closed. */

const PREFIX = "tripleword.v1.";

/** @param {() => Storage} storage even to name it throws, where it is blocked */
function memory(storage) {
  /** @type {Map<string, unknown>} */
  const unsaved = new Map();
  return {
    /** @template T @param {string} key @param {T} fallback @returns {T} */
    recall(key, fallback) {
      try {
        return unsaved.get(key) ?? JSON.parse(storage().getItem(PREFIX + key) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @param {string} key @param {unknown} value null forgets it */
    remember(key, value) {
      unsaved.delete(key);
      try {
        if (value === null) storage().removeItem(PREFIX + key);
        else storage().setItem(PREFIX + key, JSON.stringify(value));
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

/** For all tabs, and for good. */
export const { recall, remember } = memory(() => localStorage);

/** For this tab alone, through Back and reload. */
export const thisTab = memory(() => sessionStorage);

/** Calls the listener when another tab changes a key. @param {string} key @param {() => void} listener @param {AbortSignal} [signal] */
export function onChangeElsewhere(key, listener, signal) {
  /** @param {StorageEvent} event its key is null if all were cleared */
  const changed = (event) => [null, PREFIX + key].includes(event.key) && listener();
  window.addEventListener("storage", changed, { signal });
}
