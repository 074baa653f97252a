// The picture that a contest's own visualiser drew. It is other people's markup.
//
// Its frame is a sandbox with no permission: no script, no form, no pop-up, and an origin of its own.
// The frame inherits this page's policy, which allows no request. A browser may still connect early
// for a <link> or a link under the pointer, which no policy forbids, so those are taken out first.

const UNWANTED_ELEMENTS = "link, meta, base, script, noscript, template, iframe, frame, object, embed";
const OFFICIAL_STYLE = "body { margin: 0; background: white; color: black }";
const FITTED_STYLE = "body > svg { display: block; width: 100vw; height: 100vh }";
const USUAL_RATIO = 4 / 3;

// Return the ratio of width to height, if the picture is a single SVG that can be scaled.
function makeScalable(body) {
  const svg = body.firstElementChild;
  if (body.childElementCount !== 1 || !(svg instanceof SVGSVGElement)) return null;
  const [width, height] = ["width", "height"].map((side) => Number(svg.getAttribute(side)));
  if (!svg.hasAttribute("viewBox") && width > 0 && height > 0) {
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
  const box = svg.viewBox.baseVal;
  return box?.width > 0 && box.height > 0 ? box.width / box.height : null;
}

// `section` is hidden if there is nothing to see, as after an invalid output.
function showOfficial(section, markup) {
  const picture = new DOMParser().parseFromString(markup, "text/html"); // It loads and runs nothing.
  section.querySelector("p").hidden = !picture.querySelector("script");
  for (const node of picture.querySelectorAll(UNWANTED_ELEMENTS)) node.remove();
  for (const link of picture.querySelectorAll("a, area")) link.replaceWith(...link.childNodes);
  const isEmpty = !picture.body.firstElementChild && !picture.body.textContent.trim();
  section.hidden = isEmpty && section.querySelector("p").hidden;
  if (section.hidden) return;
  const ratio = makeScalable(picture.body);
  picture.head.prepend(element("style", OFFICIAL_STYLE + (ratio ? FITTED_STYLE : "")));
  const frame = Object.assign(document.createElement("iframe"), { title: "Official picture" });
  frame.setAttribute("sandbox", "");
  frame.style.setProperty("--ratio", ratio ?? USUAL_RATIO);
  frame.srcdoc = `<!doctype html>${picture.documentElement.outerHTML}`;
  section.append(frame);
}
