// The box editor. A mouse, a finger and the keys all go through `change`, so all can be undone.

import { shape, spotOf, within } from "./drawing.js";

const form = document.getElementById("editor");
const svg = form.querySelector("svg");
const layer = svg.appendChild(shape("g", {}));
const chooser = document.getElementById("class");
const { width, height } = svg.viewBox.baseVal;
const LEAST_PX = 3; // of the picture
const REACH = { mouse: 9, pen: 12, touch: 22 }; // to a corner, in pixels of the screen
const DRAG_FROM = 4; // likewise: a shorter move is a tap
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let boxes = JSON.parse(form.elements.boxes.value);
let chosen = -1;
let drag = null;
let isSending = false;
const past = [];

const button = (name) => document.getElementById(name);
const perScreenPx = () => width / svg.getBoundingClientRect().width / (visualViewport?.scale ?? 1);
const cornersOf = ([x0, y0, x1, y1]) => [[x0, y0], [x1, y0], [x1, y1], [x0, y1]];
const areaOf = ([x0, y0, x1, y1]) => (x1 - x0) * (y1 - y0);
const tenths = (box) => box.map((edge) => Math.round(edge * 10) / 10);

function draw() {
  const unit = perScreenPx();
  layer.replaceChildren(
    ...boxes.map(({ label, box }, index) => {
      const [x0, y0, x1, y1] = box;
      const group = shape("g", { class: index === chosen ? "box chosen" : "box" });
      group.append(shape("rect", { x: x0, y: y0, width: x1 - x0, height: y1 - y0 }));
      if (chooser.length > 1) {
        const text = group.appendChild(shape("text", { x: x0, y: Math.max(y0 - 5 * unit, 14 * unit) }));
        text.style.fontSize = `${14 * unit}px`;
        text.textContent = [...chooser].find((each) => each.value === label)?.text ?? label;
      }
      if (index === chosen) group.append(...cornersOf(box).map(([cx, cy]) => shape("circle", { cx, cy, r: 5 * unit })));
      return group;
    }),
  );
  if (chosen >= 0) chooser.value = boxes[chosen].label;
  form.elements.boxes.value = JSON.stringify(boxes);
  button("count").textContent = boxes.length;
  button("delete").disabled = chosen < 0;
  button("undo").disabled = !past.length;
}

function change(edit) {
  past.push(structuredClone(boxes));
  edit();
  draw();
}

function undo() {
  [boxes, chosen] = [past.pop() ?? boxes, -1];
  draw();
}

function between([xa, ya], [xb, yb]) {
  const x0 = Math.min(xa, xb, width - LEAST_PX);
  const y0 = Math.min(ya, yb, height - LEAST_PX);
  return tenths([x0, y0, Math.max(xa, xb, x0 + LEAST_PX), Math.max(ya, yb, y0 + LEAST_PX)]);
}

function moved([x0, y0, x1, y1], byX, byY) {
  const [x, y] = [within(byX, -x0, width - x1), within(byY, -y0, height - y1)];
  return tenths([x0 + x, y0 + y, x1 + x, y1 + y]);
}

function add(box) {
  chosen = boxes.push({ label: chooser.value, box }) - 1;
}

// In the middle of what can be seen of the picture.
function addInView() {
  const { offsetLeft, offsetTop, width: across, height: down, scale } = visualViewport;
  const { left, right, top, bottom } = svg.getBoundingClientRect();
  const clientX = (Math.max(left, offsetLeft) + Math.min(right, offsetLeft + across)) / 2;
  const clientY = (Math.max(top, offsetTop) + Math.min(bottom, offsetTop + down)) / 2;
  const [[x, y], side] = [spotOf(svg, { clientX, clientY }), Math.min(width, height) / 8 / scale];
  change(() => add(moved([0, 0, side, side], x - side / 2, y - side / 2)));
}

function remove() {
  if (chosen >= 0) change(() => (boxes.splice(chosen, 1), (chosen = -1)));
}

function relabel() {
  if (chosen >= 0) change(() => (boxes[chosen].label = chooser.value));
}

// The smallest, so that a box within another can be reached.
function boxAt([x, y], slack) {
  const holds = ([x0, y0, x1, y1]) => x > x0 - slack && x < x1 + slack && y > y0 - slack && y < y1 + slack;
  const hits = boxes.filter(({ box }) => holds(box)).sort((a, b) => areaOf(a.box) - areaOf(b.box));
  return boxes.indexOf(hits[0]);
}

// A drag sizes the chosen box from a corner, moves it from within, and elsewhere draws a new one.
function dragFrom(spot, reach) {
  if (chosen >= 0) {
    const { box } = boxes[chosen];
    const away = ([x, y]) => Math.hypot(x - spot[0], y - spot[1]);
    const corners = cornersOf(box);
    const nearest = corners.reduce((best, each) => (away(each) < away(best) ? each : best));
    const middle = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    if (away(nearest) < Math.min(reach, away(middle))) {
      const opposite = corners[(corners.indexOf(nearest) + 2) % 4];
      const shifted = (to) => [width, height].map((most, n) => within(nearest[n] + to[n] - spot[n], 0, most));
      return { reshape: (to) => between(opposite, shifted(to)) };
    }
    if (boxAt(spot, 0) === chosen) return { reshape: (to) => moved(box, to[0] - spot[0], to[1] - spot[1]) };
  }
  return { isNew: true, reshape: (to) => between(spot, to) };
}

function abandonDrag() {
  if (drag?.hasBegun) undo();
  drag = null;
}

svg.addEventListener("pointerdown", (event) => {
  // A second finger means a pinch, which the browser turns into zooming.
  if (!event.isPrimary || event.button) return abandonDrag();
  const [spot, reach] = [spotOf(svg, event), (REACH[event.pointerType] ?? REACH.mouse) * perScreenPx()];
  drag = { spot, reach, ...dragFrom(spot, reach) };
  svg.setPointerCapture(event.pointerId);
});
svg.addEventListener("pointermove", (event) => {
  if (!drag) return;
  const to = spotOf(svg, event);
  if (!drag.hasBegun) {
    if (Math.hypot(to[0] - drag.spot[0], to[1] - drag.spot[1]) < DRAG_FROM * perScreenPx()) return;
    drag.hasBegun = true;
    change(() => drag.isNew && add(drag.reshape(to)));
  }
  boxes[chosen].box = drag.reshape(to);
  draw();
});
svg.addEventListener("pointerup", () => {
  if (drag && !drag.hasBegun) {
    chosen = boxAt(drag.spot, 0);
    if (chosen < 0) chosen = boxAt(drag.spot, drag.reach / 2);
  }
  drag = null;
  draw();
});
svg.addEventListener("pointercancel", abandonDrag);

function nudge([x, y], { shiftKey, ctrlKey, altKey }) {
  const step = ctrlKey || altKey ? 1 : width / 240;
  const [x0, y0, x1, y1] = boxes[chosen].box;
  const end = [within(x1 + x * step, x0, width), within(y1 + y * step, y0, height)];
  change(() => (boxes[chosen].box = shiftKey ? between([x0, y0], end) : moved([x0, y0, x1, y1], x * step, y * step)));
}

function choose(step) {
  if (boxes.length) chosen = chosen < 0 && step < 0 ? boxes.length - 1 : (chosen + step + boxes.length) % boxes.length;
  draw();
}

function actionOf(event) {
  const key = event.key.toLowerCase();
  if (event.key in ARROWS) return chosen >= 0 && (() => nudge(ARROWS[event.key], event));
  if (event.ctrlKey || event.metaKey || event.altKey) return key === "z" && undo;
  if (/^[1-9]$/.test(key)) return key <= chooser.length && (() => ((chooser.selectedIndex = key - 1), relabel()));
  // Enter on a button or a link is that one's, and a held key must not confirm unseen pictures.
  const maySend = !event.repeat && !(key === "enter" && event.target.closest("a, button, summary"));
  return {
    n: addInView,
    j: () => choose(1),
    k: () => choose(-1),
    delete: remove,
    backspace: remove,
    escape: () => ((chosen = -1), draw()),
    enter: maySend && (() => button("confirm").click()),
    s: maySend && (() => button("skip")?.click()),
  }[key];
}

document.addEventListener("keydown", (event) => {
  const action = !drag && event.target !== chooser && actionOf(event);
  if (action) (event.preventDefault(), action());
});

// The keys go back to the picture, or Enter would press the same button again.
for (const [name, action] of Object.entries({ add: addInView, delete: remove, undo })) {
  button(name).onclick = () => (action(), svg.focus({ preventScroll: true }));
}
svg.tabIndex = 0;
chooser.onchange = relabel;
form.addEventListener("submit", () => (isSending = true));
new MutationObserver(() => (isSending = false)).observe(form.querySelector("output"), { childList: true });
addEventListener("beforeunload", (event) => past.length && !isSending && event.preventDefault());
new ResizeObserver(draw).observe(svg);
visualViewport?.addEventListener("resize", draw);
draw();
