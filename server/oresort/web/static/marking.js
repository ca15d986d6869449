// Tapping spots in a picture: the points of a calibration, or the corners of a mask.

import { shape, spotOf } from "./drawing.js";

const svg = document.querySelector("#marking svg");
const { width, height } = svg.viewBox.baseVal;
const layer = svg.appendChild(shape("g", {}));

function dot(x, y) {
  return shape("circle", { class: "spot", cx: x, cy: y, r: width / 150 });
}

function onTap(handle) {
  svg.addEventListener("click", (event) => handle(...spotOf(svg, event)));
}

function markPoints(form, rows) {
  const read = (row) =>
    Object.fromEntries([...row.querySelectorAll("input")].map((each) => [each.dataset.key, each.valueAsNumber]));
  const draw = () => {
    const points = [...rows.children].map(read);
    form.elements.points.value = JSON.stringify(points);
    document.getElementById("fit").disabled = points.length < 4;
    layer.replaceChildren();
    points.forEach(({ x_px: x, y_px: y }, index) => {
      rows.children[index].cells[0].textContent = index + 1;
      if (Number.isNaN(x + y)) return;
      const label = shape("text", { x: x + width / 80, y });
      label.textContent = index + 1;
      layer.append(dot(x, y), label);
    });
  };
  onTap((x, y) => {
    const row = rows.appendChild(document.getElementById("point").content.firstElementChild.cloneNode(true));
    const [xInput, yInput] = row.querySelectorAll("input");
    [xInput.value, yInput.value] = [Math.round(x), Math.round(y)];
    row.querySelector("button").onclick = () => (row.remove(), draw());
    draw();
  });
  rows.addEventListener("input", draw);
}

function markAreas(form) {
  // The last area is the one being drawn.
  const areas = [...JSON.parse(form.elements.mask.value), []];
  const draw = () => {
    form.elements.mask.value = JSON.stringify(areas.filter((corners) => corners.length >= 3));
    const inPixels = (corners) => corners.map(([x, y]) => [x * width, y * height]);
    layer.replaceChildren(
      ...areas.map((corners) => shape("polygon", { class: "mask", points: inPixels(corners).join(" ") })),
      ...inPixels(areas.at(-1)).map(([x, y]) => dot(x, y)),
    );
  };
  // A finger cannot hit the very edge.
  const snapped = (share) => (share < 0.02 ? 0 : share > 0.98 ? 1 : Number(share.toFixed(4)));
  onTap((x, y) => (areas.at(-1).push([snapped(x / width), snapped(y / height)]), draw()));
  document.getElementById("next").onclick = () => areas.at(-1).length >= 3 && (areas.push([]), draw());
  document.getElementById("undo").onclick = () => {
    if (!areas.at(-1).length && areas.length > 1) areas.pop();
    areas.at(-1).pop();
    draw();
  };
  document.getElementById("clear").onclick = () => (areas.splice(0, Infinity, []), draw());
  draw();
}

const form = document.getElementById("marks");
if (form.elements.mask) markAreas(form);
else markPoints(form, document.getElementById("points"));
