// Drawing on a picture, in the picture's own pixels.

export const within = (value, least, most) => Math.min(Math.max(value, least), most);

export function shape(kind, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", kind);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function spotOf(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  const { width, height } = svg.viewBox.baseVal;
  return [within(x, 0, width), within(y, 0, height)];
}
