/** Dragging a tile, by mouse, pen or finger alike. */

// A press that moves less than this many pixels is a tap.
const SLACK = 6;
// A tile is carried this far above a finger, which would otherwise hide the square it is aimed at.
const FINGER = 28;

/**
 * Follows a press on a tile. If it becomes a drag, `drop` gets the square or slot where it ends.
 * @param {PointerEvent} press @param {HTMLElement} tile @param {(target: Element | null) => void} drop
 */
export function drag(press, tile, drop) {
  const finished = new AbortController();
  const ghost = /** @type {HTMLElement} */ (tile.cloneNode(true));
  const size = Math.max(tile.offsetWidth * 0.85, 34);
  const lift = press.pointerType === "touch" ? FINGER : 0;
  /** @type {Element | null} */
  let target = null;

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX: x, clientY: y }) {
    if (pointerId !== press.pointerId) return;
    if (!ghost.isConnected) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < SLACK) return;
      ghost.classList.add("dragged");
      ghost.ariaHidden = "true";
      ghost.ariaPressed = null;
      ghost.style.setProperty("--square", `${size}px`);
      document.body.append(ghost);
      tile.classList.add("lifted");
    }
    ghost.style.transform = `translate(${x - size / 2}px, ${y - lift - size / 2}px)`;
    target?.classList.remove("target");
    target = nearest(x, y, ".rack", ".slot") ?? nearest(x, y - lift, ".board", ".square");
    target?.classList.add("target");
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== press.pointerId) return;
    finished.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    tile.classList.remove("lifted");
    target?.classList.remove("target");
    // A mouse that is let go where it was pressed also clicks.
    window.addEventListener("click", (click) => click.stopPropagation(), {
      capture: true,
      signal: AbortSignal.timeout(0),
    });
    if (event.type === "pointerup") drop(target);
  }

  const { signal } = finished;
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", end, { signal });
  window.addEventListener("pointercancel", end, { signal });
}

/**
 * The place nearest to a point within an area, so that a drop in the gap between two still lands.
 * @param {number} x @param {number} y @param {string} area @param {string} place selectors
 */
function nearest(x, y, area, place) {
  const under = document.elementFromPoint(x, y);
  /** @param {Element} element */
  const distance = (element) => {
    const box = element.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  };
  const places = [...(under?.closest(area)?.querySelectorAll(place) ?? [])];
  return under?.closest(place) ?? places.sort((a, b) => distance(a) - distance(b)).at(0) ?? null;
}
