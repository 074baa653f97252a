// The events of a replay: a row of marks on the timeline for each kind, and buttons to reach them.

const EVENT_COLOURS = ["gold", 2, 5, 3, 1, 6].map((name) => PALETTE[name]);
const GRAVE_EVENTS = ["death", "fault", "invalid move"];
const MOST_EVENT_ROWS = 6; // Further kinds share these rows.

// The position from `positions`, which rise, that is next after `from`; with `way` -1, before it.
function nextAmong(positions, from, way) {
  return way > 0 ? positions.find((at) => at > from) : positions.findLast((at) => at < from);
}

class Events {
  // `faults` are the positions at which players failed.
  constructor(frames, faults) {
    this.byKind = new Map();
    const add = (kind, at) => {
      if (!this.byKind.has(kind)) this.byKind.set(kind, []);
      this.byKind.get(kind).push(at);
    };
    frames.forEach((frame, at) => frame?.events.forEach((kind) => add(kind, at)));
    for (const at of faults.toSorted((a, b) => a - b)) add("fault", at);
    this.positions = [...this.byKind.values()].flat().sort((a, b) => a - b);
  }

  // `goAmong` is given the positions of the kind whose button was pressed.
  draw(marks, legend, last, goAmong) {
    const rows = Math.min(this.byKind.size, MOST_EVENT_ROWS);
    marks.setAttribute("viewBox", `0 0 ${last || 1} ${rows || 1}`);
    marks.style.height = `${rows && 4 + 4 * rows}px`;
    marks.replaceChildren();
    legend.replaceChildren();
    [...this.byKind].forEach(([kind, positions], index) => {
      const row = index % rows;
      const colour = GRAVE_EVENTS.includes(kind) ? PALETTE.alert : EVENT_COLOURS[row];
      const path = marks.appendChild(document.createElementNS(marks.namespaceURI, "path"));
      path.setAttribute("d", positions.map((at) => `M${at} ${row}v0.9`).join(""));
      const button = legend.appendChild(element("button", `${kind} (${positions.length})`));
      path.style.stroke = button.style.borderLeftColor = colour;
      button.title = `Go to the next ${kind}`;
      button.onclick = () => goAmong(positions);
    });
  }
}
