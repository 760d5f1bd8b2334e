// Light or dark. This runs before the page is drawn, so that it never flashes the wrong one.

import { readSetting, saveSetting } from "./scripts/settings.js";

const { dataset } = document.documentElement;

const isDark = () =>
  dataset.colours ? dataset.colours === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

dataset.colours = readSetting("colours") ?? "";

addEventListener("DOMContentLoaded", () => {
  const button = document.querySelector(".bar .colours"); // A game's own page has no bar.
  button?.setAttribute("aria-pressed", String(isDark()));
  button?.addEventListener("click", () => {
    dataset.colours = isDark() ? "light" : "dark";
    button.setAttribute("aria-pressed", String(isDark()));
    saveSetting("colours", dataset.colours);
  });
});
