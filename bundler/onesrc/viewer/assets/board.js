// Draws frames on a canvas. Coordinates are cells, and the centre of cell (x, y) is (x, y).

const PALETTE = {
  0: "#5cc2ff", 1: "#ff9f43", 2: "#4fd6a3", 3: "#f58fd0",
  4: "#f3e96b", 5: "#a996ff", 6: "#d8dee9", 7: "#c98f6b",
  wall: "#34467a", floor: "#161e31", fog: "#05070c",
  ink: "#eef2fa", muted: "#9aa8c3", gold: "#ffd75e", alert: "#ff5c5c",
};
const DARK = "#0b0f19";
const CHEQUER = "#1a2339";
const HATCH = "#232c42";
const DASHES = [null, [0.01, 0.49], [0.45, 0.55], []]; // The stripe inside a line, by pattern.
const LONGEST_GLIDE = 2.5; // Anything farther went through a tunnel, and jumps.
const SMALLEST_LABEL = 6; // CSS pixels.

function decodeShape([form, points, size, colour, opacity = 0, key = "", ...rest]) {
  const shape = { form, points, size, colour: PALETTE[colour] ?? colour, opacity, key };
  const [label = "", hollow = false, note = ""] = rest;
  return form === "line" ? { ...shape, pattern: rest[0] ?? 0 } : { ...shape, label, hollow, note };
}

// Give each picture its shapes: a number is a shape, and a pair is a stretch of the picture before.
function decodeFrames(frames, shapes) {
  for (const place of ["board", "aside"]) {
    let previous = [];
    for (const picture of frames.map((frame) => frame?.[place]).filter(Boolean)) {
      previous = picture.shapes = picture.shapes.flatMap((part) =>
        Array.isArray(part) ? previous.slice(part[0], part[0] + part[1]) : shapes[part]);
    }
  }
  return frames;
}

function labelColour(background) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(background.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 120 ? DARK : PALETTE.ink;
}

function tracePolygon(pen, x, y, radii, corners) {
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = radii[corner % radii.length];
    pen.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  pen.closePath();
}

// `x`, `y` and `radius` are in pixels. A tile fills its cell, and must meet the next with no seam.
function traceForm(pen, form, x, y, radius, isTile) {
  pen.beginPath();
  if (form === "square") {
    pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, isTile ? 0 : radius / 4);
  } else if (form === "cross") {
    for (const side of [-radius, radius]) {
      pen.moveTo(x - 0.7 * radius, y - 0.7 * side);
      pen.lineTo(x + 0.7 * radius, y + 0.7 * side);
    }
  } else if (form === "triangle") tracePolygon(pen, x, y + radius / 6, [1.2 * radius], 3);
  else if (form === "diamond") tracePolygon(pen, x, y, [1.2 * radius], 4);
  else if (form === "hexagon") tracePolygon(pen, x, y, [1.1 * radius], 6);
  else if (form === "star") tracePolygon(pen, x, y, [1.1 * radius, radius / 2], 10);
  else pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function drawMark(pen, mark, x, y, unit) {
  const radius = Math.abs(mark.size * unit) / 2;
  const isText = mark.form === "text";
  const isOutline = mark.hollow || mark.form === "cross";
  pen.fillStyle = pen.strokeStyle = mark.colour;
  if (!isText) {
    traceForm(pen, mark.form, x, y, radius, mark.size === 1 && !mark.hollow);
    pen.lineWidth = Math.max(1, mark.form === "cross" ? radius / 2.5 : radius / 6);
    if (isOutline) pen.stroke();
    else pen.fill();
  }
  if (mark.colour === PALETTE.fog) {
    pen.beginPath();
    for (const [across, down] of [[-1, 0], [-1, 1], [0, 1]]) {
      pen.moveTo(x + across * radius, y + down * radius);
      pen.lineTo(x + down * radius, y + across * radius);
    }
    pen.strokeStyle = HATCH;
    pen.lineWidth = devicePixelRatio;
    pen.stroke();
  }
  const height = radius * (isText || mark.label.length === 1 ? 1.35 : 1.1);
  if (mark.label && height >= SMALLEST_LABEL) {
    if (!isText && !isOutline) pen.fillStyle = labelColour(mark.colour);
    pen.font = `${isText ? 400 : 700} ${height}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillText(mark.label, x, y + 0.36 * height, isText ? undefined : 1.7 * radius);
  }
}

function drawLine(pen, line, pixels, unit) {
  pen.beginPath();
  pen.moveTo(pixels[0], pixels[1]);
  for (let at = 0; at < pixels.length; at += 2) pen.lineTo(pixels[at], pixels[at + 1]);
  pen.strokeStyle = line.colour;
  pen.lineWidth = Math.max(1, line.size * unit);
  pen.stroke();
  if (DASHES[line.pattern]) {
    pen.strokeStyle = DARK;
    pen.lineWidth *= line.pattern === 1 ? 0.36 : 0.2;
    pen.setLineDash(DASHES[line.pattern].map((length) => length * unit));
    pen.stroke();
    pen.setLineDash([]);
  }
}

// The points of `shape`, a fraction `progress` of the way from those of `earlier`.
function glide(shape, earlier, progress) {
  if (!earlier?.points.length) return shape.points;
  const points = [];
  for (let at = 0; at < shape.points.length; at += 2) {
    const [x, y] = shape.points.slice(at, at + 2);
    const from = Math.min(at, earlier.points.length - 2);
    const [dx, dy] = [earlier.points[from] - x, earlier.points[from + 1] - y];
    const left = Math.hypot(dx, dy) > LONGEST_GLIDE ? 0 : 1 - progress;
    points.push(x + dx * left, y + dy * left);
  }
  return points;
}

// One canvas. The board has a chequered floor and coordinates; an aside has neither.
class Easel {
  constructor(canvas, isBoard) {
    this.isBoard = isBoard;
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
  }

  // Draw `picture` as large as fits, a fraction `progress` of the way from the picture `before`.
  draw(picture, room, before, progress) {
    this.picture = picture;
    this.fit(room);
    this.drawFloor();
    if (!before || progress >= 1) {
      for (const shape of picture.shapes) this.drawShape(shape, shape.points, 1);
      return;
    }
    const identity = (shape) => shape.key || shape;
    const earlier = new Map(before.shapes.map((shape) => [identity(shape), shape]));
    const staying = new Set(picture.shapes.map(identity));
    for (const shape of before.shapes) {
      if (!staying.has(identity(shape))) this.drawShape(shape, shape.points, 1 - progress);
    }
    for (const shape of picture.shapes) {
      const was = earlier.get(identity(shape));
      const points = shape.key ? glide(shape, was, progress) : shape.points;
      this.drawShape(shape, points, was || shape.form === "line" ? 1 : progress);
    }
  }

  fit(room) {
    const [columns, rows] = this.picture.size;
    const cell = Math.min(room.width / columns, room.height / rows, 72) * devicePixelRatio;
    this.unit = cell < 4 ? cell : Math.floor(cell); // Whole pixels keep tiles sharp.
    const [width, height] = [columns, rows].map((cells) => Math.ceil(cells * this.unit));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    this.canvas.style.width = `${width / devicePixelRatio}px`;
    this.pen.lineCap = this.pen.lineJoin = "round";
  }

  drawFloor() {
    const { pen, unit } = this;
    const [columns, rows] = this.picture.size;
    pen.globalAlpha = 1;
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    if (!this.isBoard) return;
    pen.fillStyle = PALETTE.floor;
    pen.fillRect(0, 0, columns * unit, rows * unit);
    pen.fillStyle = CHEQUER;
    for (let y = 0; y < rows && unit >= 4; y++) {
      for (let x = y % 2; x < columns; x += 2) pen.fillRect(x * unit, y * unit, unit, unit);
    }
  }

  drawShape(shape, points, presence) {
    const pixels = points.map((cells) => (cells + 0.5) * this.unit);
    this.pen.globalAlpha = shape.opacity * presence;
    if (shape.form === "line") drawLine(this.pen, shape, pixels, this.unit);
    else drawMark(this.pen, shape, ...pixels, this.unit);
  }

  // What there is to say about a point of the canvas, given in CSS pixels.
  describe(left, top) {
    const [x, y] = [left, top].map((pixels) => (pixels * devicePixelRatio) / this.unit - 0.5);
    const under = this.picture.shapes.findLast(({ note, points, size }) =>
      note && Math.max(Math.abs(points[0] - x), Math.abs(points[1] - y)) <= size / 2);
    const cell = this.isBoard && `x ${Math.round(x)}, y ${Math.round(y)}`;
    return [cell, under?.note].filter(Boolean).join(" · ");
  }
}
