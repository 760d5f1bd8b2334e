// The pixel pictures on a game's buttons.

/** @type {Record<string, string>} */
export const ICONS = {
  play: "M2 0h2v1h1v1h1v1h1v1h1v2H7v1H6v1H5v1H4v1H2z",
  pause: "M1 1h3v8H1zM6 1h3v8H6z",
  step: "M1 1h1v1h1v1h1v1h2v2H4v1H3v1H2v1H1zM7 1h2v8H7z",
  slow: "M1 0h8v2H8v1H7v1H6v2h1v1h1v1h1v2H1V8h1V7h1V6h1V4H3V3H2V2H1z",
  restart: "M1 1h2v8H1zM9 1H8v1H7v1H6v1H4v2h2v1h1v1h1v1h1z",
  mute: "M0 3h2V2h1V1h2v8H3V8H2V7H0zM6 4h1v2H6zM8 2h1v6H8z",
  arrow: "M4 1h2v1h1v1h1v1h1v2H6v3H4V6H1V4h1V3h1V2h1z",
  back: "M9 1H8v1H7v1H6v1H4v2h2v1h1v1h1v1h1zM1 1h2v8H1z",
  again: "M3 1h4v1h1V0h1v4H5V3h2V2H3v1H2v4h1v1h4V7h1V6h1v1H8v1H7v1H3V8H2V7H1V3h1V2h1z",
  inspect: "M0 0h3v1H1v2H0zM7 0h3v3H9V1H7zM0 7h1v2h2v1H0zM9 7h1v3H7V9h2zM3 3h4v4H3z",
};

/** Its markup. @param {string} name */
export const icon = (name) =>
  `<svg viewBox="0 0 10 10" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
