/** The records loaded in this tab. Each has its own address, so that Reload and Back return to it. */

const PREFIX = "crosscards.record.";

/** @param {string | null} id */
export const loadedRecord = (id) => sessionStorage.getItem(PREFIX + id);

/** Keep a record, and give its id. When the tab's storage is full, the oldest make way. @param {string} text */
export function keepRecord(text) {
  const kept = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
  const ids = kept.map((key) => Number(key.slice(PREFIX.length))).sort((a, b) => a - b);
  // An id is a time, so that an address from another tab never opens a record of this one.
  const id = Math.max(Date.now(), ...ids.map((earlier) => earlier + 1));
  for (;;) {
    try {
      sessionStorage.setItem(PREFIX + id, text);
      return id;
    } catch (error) {
      if (!ids.length) throw error;
      sessionStorage.removeItem(PREFIX + ids.shift());
    }
  }
}
