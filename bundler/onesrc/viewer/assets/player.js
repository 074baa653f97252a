// The timeline and its controls.
//
// In a game, position n is the board after n steps, beside the turns that were asked from it: the
// picture shows what the input describes. For a problem, the positions are the referee's frames.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const shapes = data.shapes.map(decodeShape);
const views = data.views.map((view) => ({ ...view, frames: decodeFrames(view.frames, shapes) }));
const cards = data.players.map((_, seat) => new Card(data, seat));
const easels = { board: new Easel(byId("board"), true), aside: new Easel(byId("aside"), false) };
const pictured = views.length > 0;
const followsTurns = data.game || !pictured;
const last = !followsTurns
  ? views[0].frames.length - 1
  : Math.max(0, data.steps.length - (pictured ? 0 : 1));

const STEP_MS = Math.min(260, Math.max(50, 40000 / last)); // At 1×, most replays last about 40 s.
const SHORTEST_GLIDE_MS = 45;
const CONTROLS_HEIGHT = 185;
const narrow = matchMedia("(max-width: 820px)"); // As in style.css.
const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;

let position = 0;
let view = views[0];
let events = null;
let playing = false;
let arrived = 0; // When the position last changed.
let cameFrom = null; // The frame to glide from, while gliding.
let ticking = false;

const stepMs = () => STEP_MS / byId("speed").value;
const frameAt = (at) => view?.frames[at];

// Pictures take what the window has left once the controls are in view.
function shareRoom(frame) {
  const width = byId("stage").clientWidth;
  const above = document.querySelector("main").offsetTop + byId("above").offsetHeight;
  const height = Math.max(240, innerHeight - above - CONTROLS_HEIGHT);
  if (!frame.aside) return { board: { width, height } };
  // On a phone the aside is under the controls, where it may be as tall as it needs.
  if (narrow.matches) return { board: { width, height }, aside: { width, height: innerHeight } };
  return width > height
    ? { board: { width: 0.58 * width, height }, aside: { width: 0.42 * width - 20, height } }
    : { board: { width, height: 0.64 * height }, aside: { width, height: 0.36 * height } };
}

function drawBoard(now = performance.now()) {
  const frame = frameAt(position);
  byId("screen").hidden = !pictured;
  byId("screen").classList.toggle("blank", !frame); // It keeps its size, so nothing jumps.
  const progress = Math.max(0, now - arrived) / (playing ? stepMs() : Math.min(stepMs(), 140));
  if (progress >= 1) cameFrom = null;
  if (!frame) return;
  byId("aside").hidden = !frame.aside;
  for (const [place, room] of Object.entries(shareRoom(frame))) {
    easels[place].draw(frame[place], room, cameFrom?.[place], progress);
  }
}

function show() {
  const frame = frameAt(position);
  byId("scrub").value = position;
  byId("position").textContent = `${position} / ${last}`;
  byId("caption").textContent = frame?.caption ?? "There is no picture of this position.";
  byId("board").setAttribute("aria-label", `Position ${position}. ${frame?.caption ?? ""}`);
  byId("tip").hidden = true;
  showFacts(byId("facts"), frame?.facts ?? []);
  for (const card of cards) card.show(followsTurns ? position : 0, frame?.seats[card.seat] ?? "");
  drawBoard();
  writeAddress(position, view?.seat ?? null, playing);
}

function moveTo(wanted, now = performance.now()) {
  const next = Math.max(0, Math.min(last, wanted));
  const glides = !calm && Math.abs(next - position) === 1 && stepMs() >= SHORTEST_GLIDE_MS;
  cameFrom = glides ? frameAt(position) : null;
  [position, arrived] = [next, now];
  show();
  keepTicking();
}

function keepTicking() {
  if (ticking || !(playing || cameFrom)) return;
  ticking = true;
  requestAnimationFrame((now) => {
    ticking = false;
    // A tab that was hidden resumes where it was, rather than catching up.
    const elapsed = Math.min(now - arrived, stepMs() + 100);
    const due = playing ? Math.floor(elapsed / stepMs()) : 0;
    if (due <= 0) drawBoard(now);
    else if (position === last) setPlaying(false);
    else moveTo(position + due, now - (elapsed % stepMs()));
    keepTicking();
  });
}

function stop() {
  [playing, cameFrom] = [false, null];
  byId("play").setAttribute("aria-label", "Play");
}

function setPlaying(wanted) {
  stop();
  playing = wanted && last > 0;
  if (playing) byId("play").setAttribute("aria-label", "Pause");
  moveTo(playing && position === last ? 0 : position);
}

function seek(wanted) {
  stop();
  moveTo(wanted);
}

function seekEvent(way) {
  seek(nextAmong(events.positions, position, way) ?? position);
}

function changeSpeed(notches) {
  const speed = byId("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + notches));
}

function chooseView(index) {
  view = views[index];
  cameFrom = null;
  byId("views").childNodes.forEach((button, at) => button.setAttribute("aria-pressed", at === index));
  const failed = followsTurns ? cards.filter((card) => card.fatalTurn) : [];
  events = new Events(view?.frames ?? [], failed.map((card) => card.fatalTurn.step));
  events.draw(byId("marks"), byId("events"), last, (positions) =>
    seek(nextAmong(positions, position, 1) ?? positions[0]));
  byId("event-keys").hidden = events.positions.length === 0;
  show();
}

function onKey(event) {
  const stride = event.shiftKey ? 10 : 1;
  const action = {
    " ": () => setPlaying(!playing),
    ArrowLeft: () => seek(position - stride),
    ArrowRight: () => seek(position + stride),
    Home: () => seek(0),
    End: () => seek(last),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    n: () => seekEvent(1),
    p: () => seekEvent(-1),
    v: () => pictured && chooseView((views.indexOf(view) + 1) % views.length),
  }[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  const pressesControl = event.key === " " && event.target.matches("button, summary, select");
  if (!action || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

function showTip(event) {
  const tip = byId("tip");
  tip.textContent = easels[event.target.id].describe(event.offsetX, event.offsetY);
  tip.hidden = !tip.textContent;
  const left = event.offsetX + event.target.offsetLeft + 12;
  tip.style.left = "0"; // So that it is measured at its natural width.
  tip.style.left = `${Math.min(left, byId("stage").clientWidth - tip.offsetWidth - 1)}px`;
  tip.style.top = `${event.offsetY + event.target.offsetTop + 16}px`;
}

function crashOf(card) {
  const { name, verdict, exception } = data.players[card.seat];
  const item = element("li", `${name}: ${verdict} `);
  if (followsTurns && last > 0) {
    const link = element("a", `on its turn ${card.turns.length}`);
    item.append(Object.assign(link, { href: `#${card.fatalTurn.step}` }));
  }
  item.append(element("samp", exception));
  return item;
}

function layOut() {
  document.title = `${data.title}, ${data.tags[0]}`;
  byId("title").textContent = data.title;
  byId("summary").textContent = data.summary;
  fillList(byId("tags"), data.tags);
  fillList(byId("notes"), data.notes);
  byId("crashes").append(...cards.filter((card) => data.players[card.seat].exception).map(crashOf));
  byId("players").append(...cards.map((card) => card.root));
  byId("views").append(...views.map(({ seat }, index) => {
    const button = element("button", seat === null ? "All" : `Player ${seat}`);
    button.onclick = () => chooseView(index);
    return button;
  }));
  byId("scrub").max = last;
  byId("position").style.setProperty("--width", `${2 * String(last).length + 2}ch`);
  byId("views").hidden = byId("view-key").hidden = views.length < 2;
  byId("controls").hidden = byId("events").hidden = byId("keys").hidden = last === 0;
  byId("above").hidden = byId("caption").hidden = !pictured;
  if (data.official) showOfficial(byId("official"), data.official);
  document.body.classList.toggle("wordy", !pictured && byId("official").hidden);
}

function listen() {
  byId("first").onclick = () => seek(0);
  byId("back").onclick = () => seek(position - 1);
  byId("play").onclick = () => setPlaying(!playing);
  byId("next").onclick = () => seek(position + 1);
  byId("last").onclick = () => seek(last);
  byId("scrub").oninput = (event) => seek(Number(event.target.value));
  for (const { canvas } of Object.values(easels)) {
    canvas.onpointermove = canvas.onpointerdown = showTip;
    canvas.onmouseleave = () => (byId("tip").hidden = true);
  }
  // A button clicked with the mouse gives up the focus, so that Space goes on meaning "play".
  addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
  addEventListener("keydown", onKey);
  addEventListener("resize", () => drawBoard());
  addEventListener("hashchange", () => readAddress() && goTo(readAddress()));
}

function goTo(moment) {
  stop();
  position = Math.min(last, moment.position);
  chooseView(Math.max(0, views.findIndex(({ seat }) => seat === moment.seat)));
}

const linked = readAddress();
layOut();
listen();
goTo(linked ?? { position: 0, seat: null });
setPlaying(pictured && !calm && !linked);
