// The crossword on an exported page. The markup and the data come from
// qtpuzzles/ui/games/crossword/web.

const { document, getComputedStyle, scrollBy, visualViewport } = globalThis;
const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");
const puzzle = JSON.parse(atob(main.dataset.puzzle));
const { cells, entries, texts, width } = puzzle;
const [input, bar, scroller] = ["typing", "bar", "scroller"].map(byId);
const squares = [...document.querySelectorAll(".cell")];
const clueButtons = [];
for (const button of document.querySelectorAll("[data-entry]")) {
  clueButtons[button.dataset.entry] = button;
}

const placed = entries.filter((entry) => entry.cells.length);
const entriesAt = cells.map(() => []);
for (const entry of placed) {
  for (const cell of entry.cells) entriesAt[cell].push(entry);
}
const toFill = [...cells.keys()].filter((index) => {
  const cell = cells[index];
  return cell && !cell.given && (entriesAt[index].length || cell.right.length);
});

const fill = cells.map((cell, index) => cell?.given || puzzle.letters[index] || "");
const markedWrong = new Set();
/** `entry` is null on a cell that no clue covers. `appends`: the next letter joins this cell's. */
const cursor = { cell: cells.findIndex(Boolean), entry: null, appends: false };
let takesRebus = false;

// Letters

const LETTER = /^(?!\p{Lm})[\p{L}\p{N}]/u;

function upperCase(letter) {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** Without accents. In Spanish, Ñ is a letter of its own and stays. */
function fold(text) {
  let parts = text.toUpperCase().normalize("NFD");
  if (puzzle.language === "es") parts = parts.replace(/N\u0303/g, "Ñ");
  return parts.replace(/[\u0300-\u036f]/g, "");
}

function isRight(index) {
  const typed = fold(fill[index]);
  const rights = cells[index].right.map(fold);
  const matches = (right) => right === typed || (puzzle.takesFirstLetter && right[0] === typed);
  return typed !== "" && (!rights.length || rights.some(matches));
}

const isFilled = (entry) => entry.cells.every((cell) => fill[cell]);
const isSolved = () => puzzle.canCheck && toFill.every(isRight);
const takesSeveral = () => puzzle.isSyllabic || takesRebus;
const format = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

function write(index, text) {
  if (cells[index].given || fill[index] === text) return;
  fill[index] = text;
  markedWrong.delete(index);
}

// Progress

const STORAGE_KEY = `qtpuzzles:${puzzle.id}`;

function load() {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY));
    for (const index of Array.isArray(saved) ? toFill : []) {
      if (typeof saved[index] === "string") write(index, saved[index]);
    }
  } catch {
    // Storage is off or damaged. Saving will say so, if it matters.
  }
}

function save() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(fill));
  } catch {
    byId("kept").textContent = texts.notKept;
    if (!byId("status").textContent) tell(texts.notKept);
  }
}

// The cursor

function moveTo(cell, entry) {
  Object.assign(cursor, { cell, entry, appends: false });
}

function goToCell(cell, direction = cursor.entry?.direction) {
  const through = entriesAt[cell];
  moveTo(cell, through.find((entry) => entry.direction === direction) ?? through[0] ?? null);
}

/** To its start, since people type whole words. */
function goToEntry(entry) {
  if (entry?.cells.length) moveTo(entry.cells[0], entry);
}

function neighbor(step) {
  return placed[placed.indexOf(cursor.entry) + step];
}

function stepEntry(step) {
  goToEntry(neighbor(step) ?? placed[step > 0 ? 0 : placed.length - 1]);
}

function turn() {
  const through = entriesAt[cursor.cell];
  moveTo(cursor.cell, through[(through.indexOf(cursor.entry) + 1) % through.length] ?? null);
}

function cellAlong(step) {
  return cursor.entry?.cells[cursor.entry.cells.indexOf(cursor.cell) + step];
}

/** To the next cell or, from the end of a full entry, to the next entry with a gap. */
function advance() {
  const next = cellAlong(1);
  moveTo(next ?? cursor.cell, cursor.entry);
  if (next !== undefined || !cursor.entry || !isFilled(cursor.entry)) return;
  const at = placed.indexOf(cursor.entry);
  goToEntry([...placed.slice(at), ...placed.slice(0, at)].find((entry) => !isFilled(entry)));
}

function arrow(right, down) {
  const direction = right ? "Across" : "Down";
  const canTurn = entriesAt[cursor.cell].some((entry) => entry.direction === direction);
  if (canTurn && cursor.entry.direction !== direction) return goToCell(cursor.cell, direction);
  let column = cursor.cell % width + right;
  let cell = cursor.cell + right + down * width;
  while (column >= 0 && column < width && cell >= 0 && cell < cells.length) {
    if (cells[cell]) return goToCell(cell, direction);
    column += right;
    cell += right + down * width;
  }
}

// Typing
//
// Phone keyboards send no usable key codes, and rewrite the word that they are composing as they
// please. So the field is left to them, and each change in it is played out on the grid. The padding
// gives Backspace something to delete.

const PADDING = "\u200b".repeat(8);
/** What the field held last, a character each, and the function that takes each one back. */
let typed = [];
let isComposing = false;

function resetField() {
  // Ending a composition may send its event at once, which is no typing.
  isComposing = false;
  input.value = PADDING;
  input.setSelectionRange(PADDING.length, PADDING.length);
  typed = [...PADDING].map((character) => ({ character, undo: null }));
}

function erase() {
  const isEmpty = !fill[cursor.cell] || cells[cursor.cell].given;
  if (isEmpty) moveTo(cellAlong(-1) ?? cursor.cell, cursor.entry);
  write(cursor.cell, takesSeveral() ? [...fill[cursor.cell]].slice(0, -1).join("") : "");
  cursor.appends = takesSeveral();
}

/** Returns what takes it back. */
function take(character) {
  const before = { ...cursor };
  const kept = cursor.appends ? fill[cursor.cell] : "";
  const letter = character === ";" && puzzle.language === "es" ? "Ñ" : character;
  if (LETTER.test(letter)) {
    write(cursor.cell, kept + upperCase(letter));
    if (takesSeveral()) cursor.appends = true;
    else advance();
    return () => {
      write(before.cell, kept);
      Object.assign(cursor, before);
    };
  }
  // Between the words of an answer a space does nothing, and nor does a dead key's accent.
  if (takesSeveral() && /[\s-]/.test(character)) {
    setRebus(false);
    advance();
  }
  return () => Object.assign(cursor, before);
}

function readField() {
  const characters = [...input.value.normalize("NFC")];
  const old = typed.map((each) => each.character);
  let same = 0;
  // A keyboard may change the case of what it has already sent.
  while (same < old.length && old[same].toUpperCase() === characters[same]?.toUpperCase()) same++;
  const lostPadding = old.slice(same).filter((character) => PADDING.includes(character)).length;
  const added = characters.slice(same).filter((character) => !PADDING.includes(character));
  for (const { undo } of typed.splice(same).reverse()) undo?.();
  // However much padding one deletion took, it was one press.
  if (lostPadding && !added.length && old.length - same === lostPadding) erase();
  for (const character of added) typed.push({ character, undo: take(character) });
  if (!isComposing && (lostPadding || typed.length !== characters.length)) resetField();
  if (added.length || same < old.length) changed();
}

/** The field holds words that are long done with, and these edits would take them all back. */
function guardField(event) {
  if (event.inputType.startsWith("history")) {
    event.preventDefault();
  } else if (/^delete(Word|SoftLine|HardLine)/.test(event.inputType) && event.cancelable) {
    event.preventDefault();
    command(() => {
      for (const cell of cursor.entry?.cells ?? [cursor.cell]) write(cell, "");
      goToEntry(cursor.entry);
    });
  } else if (!isComposing && input.selectionStart < PADDING.length) {
    resetField();
  }
}

function setRebus(isOn) {
  takesRebus = isOn;
  byId("rebus")?.setAttribute("aria-pressed", isOn);
}

// Showing

function tell(text, mood = "") {
  Object.assign(byId("status"), { textContent: text, className: mood });
}

function cellText(index) {
  const marks = ["given", "circled", "shaded"].filter((mark) => cells[index][mark]);
  if (markedWrong.has(index)) marks.unshift("wrong");
  return [fill[index] || texts.blank, ...marks.map((mark) => texts[mark])].join(", ");
}

const clueOf = (entry) => clueButtons[entries.indexOf(entry)].lastElementChild;

function entryText(entry) {
  return `${entry.name}. ${clueOf(entry).textContent}. ${entry.length}`;
}

function squareName(index) {
  return format(texts.square, { row: Math.floor(index / width) + 1, column: index % width + 1 });
}

function showCells() {
  const inEntry = new Set(cursor.entry?.answerCells);
  cells.forEach((cell, index) => {
    if (!cell) return;
    const square = squares[index];
    square.classList.toggle("cursor", index === cursor.cell);
    square.classList.toggle("entry", inEntry.has(index));
    square.classList.toggle("wrong", markedWrong.has(index));
    const label = `${squareName(index)}: ${cellText(index)}`;
    if (square.getAttribute("aria-label") === label) return;
    square.setAttribute("aria-label", label);
    square.lastElementChild.textContent = fill[index];
    square.style.setProperty("--letters", Math.max(fill[index].length, 1));
  });
  for (const [cell, held] of Object.entries(puzzle.clueCells)) {
    squares[cell].querySelectorAll("g").forEach((part, place) => {
      part.classList.toggle("entry", entries[held[place]] === cursor.entry);
    });
  }
}

function showClues() {
  entries.forEach((entry, index) => {
    clueButtons[index].setAttribute("aria-current", entry === cursor.entry);
    clueButtons[index].classList.toggle("done", entry.cells.length > 0 && isFilled(entry));
  });
  const name = document.createElement("b");
  name.textContent = cursor.entry?.name ?? squareName(cursor.cell);
  byId("current").replaceChildren(
    name,
    " ",
    cursor.entry ? clueOf(cursor.entry).cloneNode(true) : "",
  );
  const done = placed.filter(isFilled);
  byId("count").textContent = format(texts.count, { done: done.length, total: placed.length });
  const used = new Set(done.map((entry) => fold(entry.answerCells.map((c) => fill[c]).join(""))));
  for (const word of document.querySelectorAll("#bank li")) {
    word.classList.toggle("done", used.has(fold(word.textContent).replace(/[^\p{L}\p{N}]/gu, "")));
  }
}

let lastSpoken = null;

function showCursor() {
  const { cell, entry } = cursor;
  const square = squares[cell];
  const place = entry
    ? format(texts.place, { place: entry.cells.indexOf(cell) + 1, total: entry.cells.length })
    : squareName(cell);
  const here = `${cellText(cell)}, ${place}`;
  const whole = entry ? `${entryText(entry)}. ${here}` : here;
  input.style.left = `${square.offsetLeft}px`;
  input.style.top = `${square.offsetTop}px`;
  // The label is read when the field takes the focus, and the live region while it has it.
  if (document.activeElement === input) {
    byId("spoken").textContent = entry === lastSpoken ? here : whole;
  } else {
    input.setAttribute("aria-label", whole);
  }
  lastSpoken = entry;
}

function show() {
  showCells();
  showClues();
  showCursor();
  main.classList.toggle("solved", isSolved());
  keepInView();
}

function tellStanding() {
  if (!toFill.every((index) => fill[index])) tell("");
  else if (!puzzle.canCheck) tell(texts.fullUnchecked);
  else if (isSolved()) tell(texts.solved, "good");
  else tell(texts.full, "bad");
}

function changed() {
  tellStanding();
  save();
  show();
}

/** On a phone the clue rides on top of the keyboard, at one size however the page is zoomed. */
function dockBar() {
  const { offsetLeft, offsetTop, height, scale } = visualViewport;
  bar.style.setProperty("--foot", `${offsetTop + height}px`);
  bar.style.setProperty("--left", `${offsetLeft}px`);
  bar.style.setProperty("--scale", 1 / scale);
  main.style.setProperty("--bar-height", `${bar.offsetHeight}px`);
}

function keepInView() {
  dockBar();
  if (document.activeElement !== input) return;
  const { offsetTop: top, height } = visualViewport;
  const barHeight = bar.getBoundingClientRect().height;
  const isDocked = getComputedStyle(bar).position === "fixed";
  const margin = Math.min(60, (height - barHeight) / 6);
  const first = top + (isDocked ? 0 : barHeight) + margin;
  const last = top + height - (isDocked ? barHeight : 0) - margin;
  const frame = scroller.getBoundingClientRect();
  // The whole entry if it fits, and in any case the cell.
  for (const index of [...(cursor.entry?.cells ?? []), cursor.cell]) {
    const box = squares[index].getBoundingClientRect();
    scrollBy(0, overshoot(box.top, box.bottom, first, last));
    scroller.scrollBy(overshoot(box.left, box.right, frame.left + 2, frame.right - 2), 0);
  }
  const lists = byId("lists");
  if (cursor.entry && lists.scrollHeight > lists.clientHeight) {
    const box = clueOf(cursor.entry).getBoundingClientRect();
    const { top, bottom } = lists.getBoundingClientRect();
    lists.scrollBy(0, overshoot(box.top, box.bottom, top + 40, bottom - 40));
  }
}

function overshoot(start, end, first, last) {
  return start < first ? Math.floor(start - first) : Math.ceil(Math.max(end - last, 0));
}

// Commands

/** Does something other than typing, and hands the grid the keyboard. */
function command(act) {
  const before = fill.join();
  act();
  resetField();
  if (fill.join() === before) show();
  else changed();
  input.focus({ preventScroll: true });
  keepInView();
}

function check() {
  const wrong = toFill.filter((index) => fill[index] && !isRight(index));
  for (const index of wrong) markedWrong.add(index);
  // Of the entries through a wrong cell, the fuller one is the one that was typed.
  const share = (entry) => entry.cells.filter((cell) => fill[cell]).length / entry.cells.length;
  const fullest = (cell) => Math.max(...entriesAt[cell].map(share));
  const suspects = placed.filter((entry) =>
    entry.cells.some((cell) => markedWrong.has(cell) && share(entry) === fullest(cell))
  );
  const hasNumbers = !Object.keys(puzzle.clueCells).length;
  const names = suspects.map((entry) => hasNumbers ? entry.name : `“${clueOf(entry).textContent}”`);
  const listed = (names.length ? names : wrong.map(squareName)).slice(0, 6).join(", ");
  const more = names.length > 6 ? ` (+${names.length - 6})` : "";
  if (wrong.length) tell(format(texts.mistakes, { entries: listed + more }), "bad");
  else if (isSolved()) tell(texts.solved, "good");
  else if (toFill.some((index) => fill[index])) tell(texts.right, "good");
  else tell(texts.nothing);
  show();
}

function startOver() {
  if (!confirm(texts.confirmClear)) return;
  command(() => {
    for (const index of toFill) write(index, "");
    goToEntry(placed[0]);
  });
}

function toggleRebus() {
  setRebus(!takesRebus);
  cursor.appends = false;
}

function tapped(event) {
  const square = event.target.closest(".cell");
  const index = squares.indexOf(square);
  if (puzzle.clueCells[index]) {
    const part = [...square.querySelectorAll("g")].indexOf(event.target.closest("g"));
    command(() => goToEntry(entries[puzzle.clueCells[index][Math.max(part, 0)]]));
  } else if (index === cursor.cell && document.activeElement === input) {
    command(turn);
  } else if (cells[index]) {
    // A tap on an entry's first cell most likely means that entry.
    const starting = entriesAt[index].filter((entry) => entry.cells[0] === index);
    const isMeant = starting.length === 1 && !cursor.entry?.cells.includes(index);
    command(() => isMeant ? moveTo(index, starting[0]) : goToCell(index));
  }
}

function keyAction({ key, shiftKey }) {
  const step = shiftKey ? -1 : 1;
  const ends = cursor.entry?.cells ?? [cursor.cell];
  return {
    ArrowLeft: () => arrow(-1, 0),
    ArrowRight: () => arrow(1, 0),
    ArrowUp: () => arrow(0, -1),
    ArrowDown: () => arrow(0, 1),
    Home: () => moveTo(ends[0], cursor.entry),
    End: () => moveTo(ends[ends.length - 1], cursor.entry),
    Delete: () => write(cursor.cell, ""),
    Enter: () => stepEntry(step),
    Insert: byId("rebus") && toggleRebus,
    // Past the last clue, Tab leaves the grid as it would any field.
    Tab: neighbor(step) && (() => stepEntry(step)),
  }[key];
}

function pressed(event) {
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const act = keyAction(event);
  if (act) {
    event.preventDefault();
    command(act);
  } else if (event.key === "Escape") {
    byId("tools").querySelector("button").focus();
  }
}

/** The page opens on its title and instructions, and the first letter typed enters the grid. */
function pressedOutside({ target, key, ctrlKey, metaKey }) {
  const isLetter = key === "Dead" || (key.length === 1 && LETTER.test(key));
  if (target !== input && isLetter && !ctrlKey && !metaKey) input.focus({ preventScroll: true });
}

function listen() {
  document.addEventListener("keydown", pressedOutside);
  input.addEventListener("keydown", pressed);
  input.addEventListener("input", readField);
  input.addEventListener("beforeinput", guardField);
  input.addEventListener("compositionstart", () => isComposing = true);
  input.addEventListener("compositionend", () => {
    if (!isComposing) return;
    isComposing = false;
    readField();
  });
  input.addEventListener("focus", () => {
    resetField();
    keepInView();
  });
  input.addEventListener("blur", showCursor);
  byId("grid").addEventListener("click", tapped);
  // A field that lost the focus to a tap would close the keyboard.
  for (const part of [byId("grid"), bar, byId("rebus"), ...clueButtons]) {
    part?.addEventListener("mousedown", (event) => event.preventDefault());
  }
  clueButtons.forEach((button, index) => {
    button.addEventListener("click", () => command(() => goToEntry(entries[index])));
  });
  const clicks = {
    previous: () => command(() => stepEntry(-1)),
    next: () => command(() => stepEntry(1)),
    current: () => command(() => document.activeElement === input && turn()),
    enye: () => command(() => take("Ñ")),
    rebus: () => command(toggleRebus),
    clear: startOver,
    check,
  };
  for (const [id, act] of Object.entries(clicks)) byId(id)?.addEventListener("click", act);
  visualViewport.addEventListener("resize", keepInView);
  visualViewport.addEventListener("scroll", dockBar);
  addEventListener("storage", (event) => {
    if (event.key !== STORAGE_KEY) return;
    load();
    tellStanding();
    show();
  });
}

function labelBlocks() {
  cells.forEach((cell, index) => {
    const held = puzzle.clueCells[index]?.map((entry) => entryText(entries[entry])).join(". ");
    if (!cell) squares[index].setAttribute("aria-label", held ?? texts.block);
  });
}

load();
goToEntry(placed.find((entry) => !isFilled(entry)) ?? placed[0]);
labelBlocks();
resetField();
listen();
tellStanding();
show();
