"use strict";
const byId = id => document.getElementById(id);
const data = JSON.parse(byId("conversation").textContent);
const ROLES = {previous: "active before", chosen: "message's pick"};
const LONGEST_VALUE = 48, MOST_VALUES = 10, MOST_BUTTONS = 6;

const stops = [];  // Each turn, and the end, as {turn, button, anchor, words}.
let picked = null;

function add(parent, tag, className = "", text = "") {
  const node = parent.appendChild(document.createElement(tag));
  node.className = className;
  node.textContent = text;
  return node;
}

function shortened(text, most = LONGEST_VALUE) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

const folded = text => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const query = () => folded(byId("search").value.trim());

// The frames

function fillValues(node, card, whole) {
  node.replaceChildren();
  for (const [name, value] of whole ? card.values : card.values.slice(0, MOST_VALUES)) {
    const pair = add(node, "span", "pair");
    add(pair, "bdi", "name", whole ? name : shortened(name));
    add(pair, "bdi", "value", whole ? value : shortened(value));
  }
  if (!card.values.length && !card.isOffer) add(node, "span", "empty", "an empty goal");
}

function addCard(parent, card, roles = [], score = null) {
  const node = add(parent, "div", `card ${card.isOffer ? "offer" : "goal"}`);
  if (roles.length) node.dataset.role = roles.join(" ");
  if (card.values.length || card.isOffer) add(node, "span", "number", `#${card.number}`);
  const values = add(node, "span", "values row");
  fillValues(values, card, false);
  const badges = add(node, "span", "badges row");
  for (const mark of card.marks) add(badges, "span", "mark", shortened(mark));
  if (score) add(badges, "span", "score", `score ${score}`);
  for (const role of roles) add(badges, "span", `role ${role}`, ROLES[role] ?? role);

  const more = add(node, "button", "more", "more");
  more.hidden = card.values.length <= MOST_VALUES &&
    card.values.flat().every(text => shortened(text) === text);
  more.setAttribute("aria-expanded", false);
  more.addEventListener("click", () => {
    const isOpen = node.classList.toggle("open");
    fillValues(values, card, isOpen);
    more.textContent = isOpen ? "less" : "more";
    more.setAttribute("aria-expanded", isOpen);
  });
}

function fillTree(list, branches, addOne) {
  list.replaceChildren();
  for (const [goal, ...offers] of branches) {
    const branch = add(list, "li");
    addOne(branch, goal);
    const children = add(branch, "ul", "offers");
    for (const offer of offers) addOne(add(children, "li"), offer);
  }
}

const cardsOf = branches => branches.map(branch => branch.map(number => data.cards[number]));
const wordsOf = card => card.words ??= folded(`#${card.number} ${card.values.flat().join(" ")}`);

function showFocus(turn) {
  const list = byId("focus");
  list.classList.remove("dense");
  fillTree(list, cardsOf(turn.focus), (parent, card) =>
    addCard(parent, card, turn.roles[card.id], turn.scores?.[card.id]));
  // One line a frame, if that is what it takes to see them together.
  if (list.offsetHeight > byId("frames").clientHeight - 8) {
    list.classList.add("dense");
    for (const more of list.querySelectorAll(".more")) more.hidden = false;
  }
}

function showOthers(turn) {
  const above = new Set(cardsOf(turn.focus).flat().map(card => card.id)), wanted = query();
  const isOther = card => !above.has(card.id) && wordsOf(card).includes(wanted);
  const branches = cardsOf(data.trees[turn.tree])
    .map(([goal, ...offers]) => [goal, ...offers.filter(isOther)])
    .filter(([goal, ...offers]) => offers.length || isOther(goal));
  fillTree(byId("others"), branches, (parent, card) =>
    addCard(parent, card, [], turn.roles[card.id] ? null : turn.scores?.[card.id]));
  if (!branches.length) add(byId("others"), "li", "empty", wanted ? "None match." : "None.");
}

function showFrames(turn) {
  const pane = byId("frames"), whole = byId("whole");
  byId("moment").textContent =
    turn.number ? `Frames after turn ${turn.number}` : "Frames at the end";
  pane.dataset.kind = turn.kind ?? "same";
  pane.dataset.moved = !["referenced", "ambiguous"].includes(turn.kind);
  showFocus(turn);
  showOthers(turn);
  whole.hidden = !turn.number;
  whole.lastElementChild.replaceChildren();
  if (turn.number && whole.open) fillWhole(whole.lastElementChild, turn);
  pane.scrollTop = 0;
}

// The turns

function addPhrase(parent, phrase) {
  for (const {text, isName} of phrase) add(parent, isName ? "bdi" : "span", "", text);
}

function addReasons(parent, reasons) {
  for (const [name, text] of reasons) {
    const reason = add(parent, "span", "reason");
    add(reason, "span", "name", `${name} `);
    add(reason, "bdi", "", text);
  }
}

function addReplies(parent, replies) {
  const texts = replies.map(reply => reply.text).filter(Boolean);
  if (texts.length) add(parent, "span", "reply", texts.join("\n"));
  const buttons = replies.flatMap(reply => reply.buttons);
  if (!buttons.length) return;
  const row = add(parent, "span", "row");
  for (const [title, payload] of buttons.slice(0, MOST_BUTTONS)) {
    add(row, "bdi", "choice", shortened(title, 24)).title = payload;
  }
  if (buttons.length > MOST_BUTTONS) {
    add(row, "span", "grounds", `and ${buttons.length - MOST_BUTTONS} more`);
  }
}

function fillWhole(parent, turn) {
  parent.replaceChildren();
  add(parent, "span", "said", turn.text);
  const reasons = {intent: turn.intent, doubt: turn.doubt, ...turn.reasons};
  addReasons(parent, Object.entries(reasons).filter(([, text]) => text));
  for (const reply of turn.replies) {
    if (reply.text) add(parent, "span", "reply", reply.text);
    addReasons(parent, reply.buttons.map(button => ["button", button.join("  ")]));
  }
}

function addStop(turn, anchor) {
  const button = add(byId("turns"), "button", turn.undone ? "turn undone" : "turn");
  const stop = {turn, button, anchor};
  button.dataset.kind = turn.kind ?? "same";
  button.tabIndex = -1;
  button.setAttribute("aria-pressed", false);
  button.addEventListener("click", () => pick(stop));
  stops.push(stop);
  return button;
}

function addTurn(turn) {
  const button = addStop(turn, `#turn-${turn.number}`);
  const message = add(button, "span", "message");
  add(message, "span", "number", turn.number);
  add(message, "span", "said", turn.text);
  if (turn.undone) add(message, "span", "mark", "undone");
  add(message, "span", "intent line", turn.intent ?? "").title = turn.intent ?? "";
  const decision = add(button, "span", "row");
  add(decision, "span", "kind", turn.kind);
  addPhrase(add(decision, "span", "target"), turn.target);
  add(decision, "span", "grounds", turn.sureness);
  addReasons(button, Object.entries(turn.reasons).filter(([name]) => name !== "evidence"));
  for (const move of turn.moves) {
    const line = add(button, "span", "move line");
    add(line, "span", "name", "then ");
    addPhrase(line, move);
  }
  addReplies(button, turn.replies);
}

// Picking, stepping and searching

/** The list of turns is one stop for Tab. */
function setTabStop(stop) {
  for (const {button} of stops) button.tabIndex = button === stop?.button ? 0 : -1;
}

function pick(stop, {focus = true} = {}) {
  picked?.button.setAttribute("aria-pressed", false);
  picked = stop;
  stop.button.setAttribute("aria-pressed", true);
  setTabStop(stop);
  if (focus) stop.button.focus({preventScroll: true});
  stop.button.scrollIntoView({block: "nearest"});
  if (location.hash !== stop.anchor) location.replace(stop.anchor);
  showFrames(stop.turn);
}

/** The next stop that is shown and fits, from the one in focus or else the picked one. */
function neighbour(direction, fits = () => true) {
  const from = stops.find(stop => stop.button === document.activeElement) ?? picked;
  const ordered = direction > 0 ? stops : [...stops].reverse();
  return ordered.slice(ordered.indexOf(from) + 1).find(stop => !stop.button.hidden && fits(stop));
}

const isQuestion = stop => stop.turn.kind === "ambiguous";
const shown = () => stops.filter(stop => !stop.button.hidden);
const nextQuestion = () => neighbour(1, isQuestion) ?? shown().find(isQuestion);

function search() {
  const wanted = query();
  for (const stop of stops) {
    const {replies = [], reasons = {}} = stop.turn;
    const more = [...replies.flatMap(reply => reply.buttons.flat()), ...Object.values(reasons)];
    stop.words ??= folded([stop.button.textContent, ...more].join(" "));
    stop.button.hidden = Boolean(wanted) && !(stop.turn.number && stop.words.includes(wanted));
  }
  for (const node of byId("turns").querySelectorAll(":scope > :not(.turn)")) {
    node.hidden = Boolean(wanted);
  }
  byId("found").textContent = wanted ? `${shown().length} of ${stops.length - 1} turns` : "";
  setTabStop(picked && !picked.button.hidden ? picked : shown()[0]);
  picked?.button.scrollIntoView({block: "nearest"});
  showOthers(picked?.turn ?? data.end);
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isTyping = event.target === byId("search");
  if (event.key === "Escape") byId("terms").open = false;
  if (event.key === "/" && !isTyping) {
    event.preventDefault();
    byId("search").focus();
    return;
  }
  const steps = {
    ArrowDown: () => neighbour(1),
    ArrowUp: () => neighbour(-1),
    Home: () => shown()[0],
    End: () => shown().at(-1),
  };
  const fromSearch = {ArrowDown: () => shown()[0], Enter: () => shown()[0]};
  // In the frames and the terms, the arrows scroll.
  const isReading = event.target.closest("#frames, #terms dl");
  const keys = isTyping ? fromSearch : {n: nextQuestion, ...isReading ? {} : steps};
  if (!Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  const stop = keys[event.key]();
  if (stop) pick(stop);
}

function followLink() {
  const stop = stops.find(({anchor}) => anchor === location.hash);
  if (stop && stop !== picked) pick(stop);
}

document.title = document.querySelector("h1").textContent = `Conversation ${data.id}`;
for (const warning of data.warnings) add(document.querySelector("header"), "p", "warning", warning);
for (const entry of data.entries) {
  if (entry.reset) {
    add(byId("turns"), "div", "reset", entry.reset);
    addReplies(byId("turns"), entry.replies);
  } else {
    addTurn(entry);
  }
}
add(addStop(data.end, "#end"), "span", "number", "End of the conversation");
setTabStop(stops[0]);
showFrames(data.end);
followLink();

const questions = stops.filter(isQuestion).length;
byId("next-question").textContent += ` (${questions})`;
byId("next-question").disabled = !questions;
byId("next-question").addEventListener("click", () => {
  const stop = nextQuestion();
  if (stop) pick(stop, {focus: false});
});
byId("whole").addEventListener("toggle", ({target}) => {
  if (target.open && picked?.turn.number) fillWhole(target.lastElementChild, picked.turn);
});
byId("search").addEventListener("input", search);
document.addEventListener("keydown", onKey);
addEventListener("hashchange", followLink);
