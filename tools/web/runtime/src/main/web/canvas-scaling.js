// How a game's canvas is scaled to its place in a page.

/**
 * With fewer screen pixels than about one to a sketch's pixel, the canvas is blended: dropping whole
 * rows would break its text. A dense screen hides the loss of a few.
 * @param {HTMLCanvasElement} canvas
 */
export function chooseScaling(canvas) {
  const scale = (canvas.clientWidth * devicePixelRatio) / canvas.width;
  canvas.classList.toggle("shrunk", scale < (devicePixelRatio >= 2 ? 0.85 : 0.99));
}
