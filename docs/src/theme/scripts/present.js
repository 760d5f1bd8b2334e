// A comparison on the projector: its pairs, and then its changes, one at a time in large type.

/** @typedef {{file: string, about: string, parts: Element[]}} Slide */
const CONTEXT_LINES = 2;
const FORWARD = ["ArrowRight", "ArrowDown", "PageDown", " "];
const BACK = ["ArrowLeft", "ArrowUp", "PageUp"];

/** @type {(block: Element, selector: string) => string} */
function textOf(block, selector) {
  return block.querySelector(selector)?.textContent?.replace(/.*\//, "") ?? "";
}

/** @type {(figure: Element) => Slide[]} */
function pairSlides(figure) {
  const names = new Set([textOf(figure, ".heads .old"), textOf(figure, ".heads .new")]);
  const about = figure.querySelector("figcaption")?.textContent ?? "";
  return [{ file: [...names].join(" → "), about, parts: [...figure.querySelectorAll(".sides")] }];
}

/**
 * A file that is all new or all gone is one slide. Imports and blank lines get none.
 * @type {(block: Element) => Slide[]}
 */
function changeSlides(block) {
  const file = textOf(block, "h3");
  const whole = block.querySelector(".listing pre");
  if (whole) {
    const about = whole.closest(".added") ? "A new file." : "This file has gone.";
    return [{ file, about, parts: [whole] }];
  }
  /** @type {(run: Element | null) => Element[]} */
  const linesOf = (run) => [...(run?.matches(".same") ? run.querySelectorAll(".new .ln") : [])];
  return [...block.querySelectorAll(".change")]
    .filter((run) => /^(?!import )\s*\S/m.test(run.textContent ?? ""))
    .map((run) => ({
      file,
      about: `− ${textOf(block, ".heads .old")}   + ${textOf(block, ".heads .new")}`,
      parts: [
        ...linesOf(run.previousElementSibling).slice(-CONTEXT_LINES),
        run,
        ...linesOf(run.nextElementSibling).slice(0, CONTEXT_LINES),
      ],
    }));
}

export function setUpSlides() {
  const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector(".presenting"));
  if (!dialog) {
    return;
  }
  const files = /** @type {HTMLSelectElement} */ (dialog.querySelector("select"));
  const stage = /** @type {HTMLElement} */ (dialog.querySelector(".stage"));
  const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
  const about = /** @type {HTMLElement} */ (dialog.querySelector("footer p"));
  const slides = [...document.querySelectorAll("article :is(.compare, .changes:has(.ln))")].flatMap(
    (block) => (block.matches(".compare") ? pairSlides(block) : changeSlides(block)),
  );
  let current = 0;

  /** @param {number} number */
  function show(number) {
    current = Math.max(0, Math.min(number, slides.length - 1));
    stage.replaceChildren(...slides[current].parts.map((part) => part.cloneNode(true)));
    stage.scrollTop = 0;
    stage.focus();
    about.textContent = slides[current].about;
    files.selectedIndex = [...files.options].filter((it) => Number(it.value) <= current).length - 1;
    updateStatus();
  }

  /** @param {number} direction */
  function hasMore(direction) {
    const below = stage.scrollHeight - stage.clientHeight - stage.scrollTop;
    return (direction > 0 ? below : stage.scrollTop) > 12;
  }

  function updateStatus() {
    status.textContent = `${hasMore(1) ? "More below · " : ""}${current + 1} of ${slides.length}`;
  }

  /**
   * The type never shrinks, so a tall change is shown a screenful at a time.
   * @param {number} direction
   */
  function go(direction) {
    if (hasMore(direction)) {
      stage.scrollBy(0, direction * stage.clientHeight * 0.8);
    } else if (slides[current + direction]) {
      show(current + direction);
    }
  }

  slides.forEach((slide, number) => {
    if (slide.file !== slides[number - 1]?.file) {
      files.add(new Option(slide.file, String(number)));
    }
  });
  files.addEventListener("change", () => show(Number(files.value)));
  stage.addEventListener("scroll", updateStatus);
  dialog.querySelector("[name=back]")?.addEventListener("click", () => go(-1));
  dialog.querySelector("[name=next]")?.addEventListener("click", () => go(1));
  dialog.addEventListener("keydown", (event) => {
    const direction = Number(FORWARD.includes(event.key)) - Number(BACK.includes(event.key));
    if (direction && !event.altKey && (event.key !== " " || event.target === stage)) {
      event.preventDefault();
      go(direction);
    }
  });
  const button = document.querySelector("button.present");
  button?.toggleAttribute("hidden", !slides.length);
  button?.addEventListener("click", () => {
    dialog.showModal();
    show(current);
  });
}
