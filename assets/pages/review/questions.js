// One item's questions. Each form says which keys answer it, and how its answer reads.
const STATES = new Map(RUBRICS.states.map((state) => [state.code, state]));
const COMMENT_PAUSE_MS = 400;
const stateName = (code) => `${STATES.get(code).name} (${code})`;

class Questions {
  /** `save(key, value)` is called on every answer, and `finish()` after the last. */
  constructor(sheet, save, finish) {
    Object.assign(this, { sheet, save, finish });
    const open = sheet.questions.findIndex((key) => this.needs(key));
    this.open(Math.max(open, 0));
  }

  needs(key) {
    return key !== "comment" && !(key in this.sheet.answers);
  }

  get complete() {
    return !this.sheet.questions.some((key) => this.needs(key));
  }

  open(at) {
    this.at = Math.min(Math.max(at, 0), this.sheet.questions.length - 1);
    this.key = this.sheet.questions[this.at];
    this.order = [];
    this.finding = false;
    this.draw();
  }

  answer(value) {
    this.save(this.key, value);
    this.goOn();
  }

  goOn() {
    const keys = this.sheet.questions;
    if (this.at < keys.length - 1) this.open(this.at + 1);
    else if (this.complete) this.finish();
    else this.open(keys.findIndex((key) => this.needs(key)));
  }

  draw() {
    this.keys = {};
    const cards = this.sheet.questions.map((key, at) => {
      const rubric = RUBRICS.questions[key];
      const title = [make("b", {}, rubric.name), make("span", { dir: "auto" }, this.reading(key))];
      if (at !== this.at) return make("button", { className: "shut", onclick: () => this.open(at) }, title);
      return make("div", { id: "open", tabIndex: -1, role: "group", ariaLabel: rubric.question },
        make("h2", {}, title),
        make("p", { className: "ask" }, rubric.question),
        rubric.note && make("p", { className: "note" }, rubric.note),
        this[rubric.form](rubric));
    });
    byId("questions").replaceChildren(...cards);
    (byId("open").querySelector("input, textarea") ?? byId("open")).focus();
  }

  reading(key) {
    const value = this.sheet.answers[key];
    const { form, levels } = RUBRICS.questions[key];
    if (value === undefined || form === "ranking") return "";
    if (form === "yes_no") return value ? "Yes" : "No";
    if (form === "choice") return levels[value][1];
    if (form === "comment") return value && "Written";
    return form === "state" ? stateName(value) : String(value);
  }

  option(keys, chosen, act, ...words) {
    for (const key of keys) this.keys[key] = act;
    const properties = { className: "option", ariaPressed: chosen, onclick: act };
    return make("button", properties, kbd(keys[0].toUpperCase()), make("span", {}, ...words));
  }

  level(keys, value, ...words) {
    const chosen = this.sheet.answers[this.key] === value;
    return this.option(keys, chosen, () => this.answer(value), ...words);
  }

  yes_no({ shows, levels: [[, yes], [, no]] }) {
    return [
      shows && said(`${shows === "key" ? "Key" : "Action"}: ${this.sheet[shows]}`, "given"),
      this.level(["y", "1"], 1, make("b", {}, "Yes. "), yes),
      this.level(["n", "0"], 0, make("b", {}, "No. "), no),
    ];
  }

  scale({ levels }) {
    return levels.map(([value, words]) => this.level([`${value}`], value, words));
  }

  choice({ levels }) {
    return levels.map(([value, words]) => this.level(["abn"[value], `${value + 1}`], value, words));
  }

  state({ levels: [[, yes], [, no]] }) {
    const { state, answers } = this.sheet;
    const given = said(`${stateName(state)}: ${STATES.get(state).trigger}`, "given");
    if (this.finding) return [given, ...this.finder()];
    const find = () => {
      this.finding = true;
      this.draw();
    };
    const corrected = (answers.state ?? state) !== state;
    return [
      given,
      this.level(["y", "1"], state, make("b", {}, "Yes. "), yes),
      this.option(["n", "0"], corrected, find, make("b", {}, "No. "), no),
    ];
  }

  finder() {
    const list = make("div", { id: "states" });
    let found = [];
    let at = [...STATES.keys()].indexOf(this.sheet.answers.state ?? this.sheet.state);
    const show = () => {
      const words = input.value.trim().toLowerCase();
      const fits = (each) => `${each.code} ${each.name} ${each.trigger}`.toLowerCase().includes(words);
      const coded = RUBRICS.states.filter((each) => each.code.startsWith(words));
      const exact = STATES.has(words) ? [STATES.get(words)] : [];
      found = [...new Set([...exact, ...(coded.length ? coded : RUBRICS.states.filter(fits))])];
      at = Math.min(Math.max(at, 0), found.length - 1);
      list.replaceChildren(...found.map(({ code, trigger }, place) =>
        make("button", { ariaCurrent: place === at, onclick: () => this.answer(code) },
          make("b", {}, stateName(code)), " ", trigger)));
      if (!found.length) list.append("No state has those words.");
      requestAnimationFrame(() => list.children[at]?.scrollIntoView({ block: "nearest" }));
    };
    const onkeydown = (event) => {
      if (event.key === "Enter" && found.length) this.answer(found[at].code);
      else if (event.key === "Escape") this.open(this.at);
      else if (event.key === "ArrowDown") show(at++);
      else if (event.key === "ArrowUp") show(at--);
      else return;
      event.preventDefault();
    };
    const hint = "Type a code or a word; Enter chooses";
    const input = make("input", { placeholder: hint, ariaLabel: hint, onkeydown, oninput: () => show((at = 0)) });
    show();
    return [input, list];
  }

  ranking({ levels }) {
    const sides = this.sheet.sides.map((_, at) => at);
    // The last reply does not place itself: its key would then answer the next item.
    const pick = (side) => {
      const again = this.order.indexOf(side);
      this.order = again < 0 ? [...this.order, side] : this.order.slice(0, again);
      if (this.order.length < sides.length) return this.draw();
      this.answer(sides.map((each) => this.order.indexOf(each) + 1));
    };
    const left = sides.filter((side) => !this.order.includes(side));
    if (left.length === 1) this.keys.enter = () => pick(left[0]);
    this.keys.backspace = () => this.order.length && pick(this.order.at(-1));
    const saved = this.order.length ? [] : this.sheet.answers[this.key] ?? [];
    const options = sides.map((side) => {
      const rank = saved[side] ?? this.order.indexOf(side) + 1;
      const text = said(this.sheet.sides[side][0].text);
      return this.option([`${side + 1}`], rank > 0, () => pick(side), rank && make("b", {}, `Place ${rank}`), text);
    });
    const help = ["Give each a place, in order. ", kbd("Backspace"), " takes one back."];
    const notes = [...levels.map(([, words]) => [words]), help];
    return [...options, ...notes.map((words) => make("p", { className: "note" }, words))];
  }

  comment({ question }) {
    let pause;
    const keep = () => {
      clearTimeout(pause);
      if (box.value !== (this.sheet.answers.comment ?? "")) this.save("comment", box.value.toWellFormed());
    };
    const onkeydown = (event) => {
      const goesOn = event.key === "Enter" && !event.shiftKey && !event.isComposing;
      if (!goesOn && event.key !== "Escape") return;
      event.preventDefault();
      byId("open").focus();
      if (goesOn) this.goOn();
    };
    const oninput = () => {
      clearTimeout(pause);
      pause = setTimeout(keep, COMMENT_PAUSE_MS);
    };
    const value = this.sheet.answers.comment ?? "";
    const maxLength = RUBRICS.longestComment;
    const box = make("textarea", { value, maxLength, ariaLabel: question, dir: "auto", onkeydown, oninput, onblur: keep });
    this.keys.enter = () => this.goOn();
    return [
      box,
      make("button", { className: "option", onclick: () => this.goOn() }, kbd("Enter"), "Done"),
      make("p", { className: "note" }, kbd("Esc"), " leaves the box, so that the other keys work."),
    ];
  }
}
