// Text in the browser's storage, which a browser may refuse or have no room in, and ids for what is kept there.
function guarded(area) {
  return {
    get(key) {
      try {
        return window[area].getItem(key);
      } catch {
        return null;
      }
    },
    dropAll(prefix) {
      try {
        for (const key of Object.keys(window[area])) if (key.startsWith(prefix)) this.set(key, null);
      } catch {
        // Nothing was kept then.
      }
    },
    /** Null removes it. */
    set(key, text) {
      try {
        if (text === null) window[area].removeItem(key);
        else window[area].setItem(key, text);
      } catch {
        // It then lasts only as long as the page.
      }
    },
  };
}

export const lasting = guarded("localStorage");
export const inTab = guarded("sessionStorage");

/** Not randomUUID(), which a page on plain HTTP lacks. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
