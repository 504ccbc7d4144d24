// Puts textual-serve's terminal on our own connection, and sizes it for this screen.
import { Connection } from "./connection.js";
import { followSwipes, Keyboard, KeyButtons } from "./touch.js";

const box = document.getElementById("terminal");
const touchy = matchMedia("(any-pointer: coarse)").matches;
const [LEAST_COLUMNS, LEAST_ROWS] = [80, 24];
// By touch, the game gives two rows to whatever is tapped. A row of this font is that high.
const [FINGER_ROW, FINGER_FONT] = [20, 15];
// Smaller letters get higher rows, until the pictures would lose their shape.
const MOST_STRETCH = 1.4;

// textual.js keeps its client to itself and connects it once only, so the client is caught as it is made.
function makeClient(start) {
  let client;
  Object.defineProperty(Object.prototype, "websocket_url", {
    configurable: true,
    set() {
      client = Object.assign(this, { connect() {} });
    },
  });
  start();
  delete Object.prototype.websocket_url;
  return client;
}

// A letter is 0.6 of its size wide and about 1.35 high.
function likedFontSize(wide, high) {
  const [columns, rows] = touchy && high > wide ? [88, 48] : [122, 41];
  const roomy = Math.max(touchy ? FINGER_FONT : 13, Math.min(wide / columns / 0.6, high / rows / 1.35));
  return Number(new URLSearchParams(location.search).get("fontsize")) || roomy;
}

// Whatever was asked for, the letters shrink until the game has the room that it needs.
function fit({ terminal, fitAddon }) {
  const [wide, high, options] = [box.clientWidth, box.clientHeight, terminal.options];
  const fits = ({ cols, rows } = {}) => cols >= LEAST_COLUMNS && rows >= LEAST_ROWS;
  options.lineHeight = 1;
  options.fontSize = Math.max(5, Math.floor(Math.min(likedFontSize(wide, high), wide / LEAST_COLUMNS / 0.55)));
  while (options.fontSize > 5 && !fits(fitAddon.proposeDimensions())) options.fontSize -= 1;
  const row = box.querySelector(".xterm-screen").clientHeight / terminal.rows;
  if (touchy && row < FINGER_ROW) {
    options.lineHeight = Math.min((FINGER_ROW + 0.4) / row, MOST_STRETCH);
    if (!fits(fitAddon.proposeDimensions())) options.lineHeight = 1;
  }
  fitAddon.fit();
}

const start = window.onload;
window.onload = async () => {
  document.body.classList.toggle("touch", touchy);
  await document.fonts.load('16px "Roboto Mono"').catch(() => {});
  box.dataset.fontSize = FINGER_FONT;
  const client = makeClient(start);
  const { terminal } = client;
  fit(client);

  const keyboard = new Keyboard(terminal.textarea, touchy);
  const connection = new Connection(terminal, touchy, (state) => {
    buttons.show(state.keys);
    keyboard.wanted(state.typing);
  });
  const send = (kind, data) => connection.send([kind, data]);
  const buttons = new KeyButtons((name) => send("key", name));
  followSwipes(box, terminal, (swipe) => send("swipe", swipe), () => keyboard.tapped());
  client.socket = { send: (text) => connection.send(JSON.parse(text)) };

  let fittedWidth = box.clientWidth;
  window.onresize = () => {
    // Some browsers shrink the page for their keyboard. The game stays as it is, behind it.
    if (keyboard.isUp && box.clientWidth === fittedWidth && box.clientHeight < box.firstChild.clientHeight) return;
    fittedWidth = box.clientWidth;
    fit(client);
  };
  terminal.focus();
};
