// A comparison on the projector: the parts of its page, in order, one at a time in large type.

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

/** @type {(figure: Element) => Slide[]} */
function listingSlides(figure) {
  const parts = [...figure.querySelectorAll("pre")];
  return [{ file: textOf(figure, ".file"), about: textOf(figure, ".about"), parts }];
}

/** @type {(section: Element) => Slide[]} */
function diagramSlides(section) {
  const parts = [...section.querySelectorAll(".classes")];
  return [{ file: "The classes", about: textOf(section, "h3"), parts }];
}

/** @type {(list: Element) => Slide[]} */
const overviewSlides = (list) => [
  { file: "The files", about: "Lines removed and added.", parts: [list] },
];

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

/** What makes the slides of each part of the page. A diagram that is folded away gets none. */
const SLIDE_MAKERS = {
  ".intro .files": overviewSlides,
  ".compare": pairSlides,
  ".sect1 .listing": listingSlides,
  ".pair:not(details *) > section": diagramSlides,
  ".changes:has(.ln)": changeSlides,
};

/** A link on a slide would move the page behind it. @param {Element} part */
function copyOf(part) {
  const copy = /** @type {Element} */ (part.cloneNode(true));
  for (const link of copy.querySelectorAll("a")) {
    link.removeAttribute("href");
    link.removeAttribute("id");
  }
  return copy;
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
  const slides = [
    ...document.querySelectorAll(`article :is(${Object.keys(SLIDE_MAKERS)})`),
  ].flatMap((block) =>
    Object.entries(SLIDE_MAKERS).flatMap(([kind, make]) =>
      block.matches(kind) ? make(block) : [],
    ),
  );
  let current = 0;

  /** @param {number} number */
  function show(number) {
    current = Math.max(0, Math.min(number, slides.length - 1));
    stage.replaceChildren(...slides[current].parts.map(copyOf));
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
