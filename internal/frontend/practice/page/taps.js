import { session } from "./session.js";

// A press redraws the buttons, so the second half of a double tap would land on a new one: another
// turn's, or another seat's.
const doubleTap = { withinMs: 400, acrossSeatsMs: 700, withinPx: 20 };

let last = { at: -Infinity };

// isNewTap notes a click on a message's button, and reports whether it is meant as a press of its own.
export function isNewTap(event) {
  const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, seat: session.get("seat") };
  const byPointer = event.detail > 0;
  const within = tap.seat !== last.seat ? doubleTap.acrossSeatsMs : byPointer ? doubleTap.withinMs : 0;
  if (tap.at - last.at < within && Math.hypot(tap.x - last.x, tap.y - last.y) < doubleTap.withinPx) return false;
  last = tap;
  return true;
}
