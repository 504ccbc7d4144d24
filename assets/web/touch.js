// What a finger needs: buttons for the keys, the tablet's keyboard, and swipes.

// The six that never move are in page.html. The game's other keys come and go between them.
export class KeyButtons {
  constructor(press) {
    this.more = document.getElementById("more-keys");
    const bar = document.getElementById("keys");
    // The terminal keeps the focus.
    bar.onmousedown = (event) => event.preventDefault();
    bar.onclick = ({ target }) => {
      const name = target.closest("button")?.dataset.key;
      if (name) press(name);
    };
  }

  show(keys) {
    const others = new Map(keys.map(([name, label, does]) => [name, { label, does }]));
    for (const button of document.querySelectorAll("#keys > [data-key]")) {
      button.lastChild.textContent = others.get(button.dataset.key)?.does ?? "";
      others.delete(button.dataset.key);
    }
    const listed = JSON.stringify([...others]);
    if (listed === this.listed) return;
    this.listed = listed;
    this.more.replaceChildren();
    for (const [name, { label, does }] of others) {
      const button = this.more.appendChild(document.createElement("button"));
      button.dataset.key = name;
      button.append(label, Object.assign(document.createElement("small"), { textContent: does }));
    }
  }
}

export class Keyboard {
  constructor(textarea, touchy) {
    Object.assign(this, { textarea, touchy, typing: false });
    // Otherwise every tap would bring it up.
    if (touchy) textarea.inputMode = "none";
    document.getElementById("keyboard").onclick = () => this.show(!this.isUp);
  }

  get isUp() {
    return this.textarea.inputMode === "text";
  }

  show(up) {
    this.textarea.inputMode = up ? "text" : "none";
    this.textarea.blur();
    this.textarea.focus({ preventScroll: true });
  }

  // A box to type in has opened or closed.
  wanted(typing) {
    if (this.touchy && typing !== this.typing) this.show(typing);
    this.typing = typing;
  }

  // Some browsers bring it up only during a tap.
  tapped() {
    if (this.touchy && this.typing) this.show(true);
  }
}

// A finger that slips by no more pixels than this has tapped, and the browser makes a click of that.
const SLIP = 12;

export function followSwipes(box, terminal, swiped, tapped) {
  let start = null;
  let before = null;

  function cellAt({ clientX, clientY }) {
    const { left, top, width, height } = box.querySelector(".xterm-screen").getBoundingClientRect();
    return [((clientX - left) / width) * terminal.cols, ((clientY - top) / height) * terminal.rows].map(Math.floor);
  }

  box.addEventListener("touchstart", ({ touches }) => {
    start = touches.length === 1 ? { clientX: touches[0].clientX, clientY: touches[0].clientY } : null;
    before = null;
  });
  box.addEventListener("touchmove", (event) => {
    if (!start) return;
    // Or the browser takes a quick swipe for a fling, and ignores the next tap.
    if (event.cancelable) event.preventDefault();
    const [finger] = event.touches;
    if (!before && Math.hypot(finger.clientX - start.clientX, finger.clientY - start.clientY) <= SLIP) return;
    const now = cellAt(finger);
    if (String(now) !== String(before)) {
      swiped({ cells: [...cellAt(start), ...(before ?? cellAt(start)), ...now], first: !before });
    }
    before = now;
  });
  box.addEventListener("touchend", (event) => {
    if (before && event.cancelable) event.preventDefault();
  });
  box.addEventListener("click", tapped);
  // A finger that rests must not bring up the browser's menu.
  box.addEventListener("contextmenu", (event) => event.pointerType === "touch" && event.preventDefault());
}
