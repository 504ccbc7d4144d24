// Sizes textual-serve's terminal for this screen, and makes it work by touch.
const terminal = document.getElementById("terminal");
const touchy = matchMedia("(any-pointer: coarse)").matches;
const typing = () => terminal.querySelector("textarea");

// The game needs 80x24, and a tablet may be turned. A letter is 0.6 of its size wide and about 1.35 high.
function fontSize() {
  const [wide, high] = [terminal.clientWidth, terminal.clientHeight];
  const narrowest = touchy ? Math.min(wide, screen.width, screen.height) : wide;
  const fits = Math.min((narrowest - 16) / 82 / 0.6, high / 25 / 1.35);
  const roomy = Math.min(wide / 122 / 0.6, high / 41 / 1.35);
  const asked = Number(new URLSearchParams(location.search).get("fontsize"));
  return Math.max(5, Math.floor(asked || Math.min(fits, Math.max(13, roomy))));
}

const connect = window.onload;
window.onload = async () => {
  await document.fonts.load('16px "Roboto Mono"').catch(() => {});
  terminal.dataset.fontSize = fontSize();
  terminal.dataset.sessionWebsocketUrl = new URL("ws", location.href).href.replace("http", "ws");
  connect();
  // Otherwise every tap would bring up the tablet's keyboard.
  if (touchy) typing().inputMode = "none";
  // The terminal tells the server of its focus, so that waits until they are connected.
  new MutationObserver(() => typing().focus()).observe(terminal, { attributeFilter: ["class"] });
};

for (const button of document.querySelectorAll("#keys button")) {
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = () => {
    if (button.dataset.key) {
      const keyCode = Number(button.dataset.key);
      for (const kind of ["keydown", "keyup"]) typing().dispatchEvent(new KeyboardEvent(kind, { keyCode }));
    } else {
      typing().inputMode = typing().inputMode === "none" ? "text" : "none";
      typing().blur();
      typing().focus();
    }
  };
}

// The browser makes a click of a tap, but nothing of a drag, which scrolls a map and paints in the editor.
const SLIP = 12;
let first = null;
let dragging = false;

function mouse(kind, { clientX, clientY }) {
  const details = { clientX, clientY, buttons: kind === "mouseup" ? 0 : 1, bubbles: true, cancelable: true };
  terminal.querySelector(".xterm-screen").dispatchEvent(new MouseEvent(kind, details));
}

terminal.addEventListener("touchstart", ({ touches }) => {
  first = touches.length === 1 ? { clientX: touches[0].clientX, clientY: touches[0].clientY } : null;
});
terminal.addEventListener("touchmove", ({ touches: [now] }) => {
  if (first && !dragging && Math.hypot(now.clientX - first.clientX, now.clientY - first.clientY) > SLIP) {
    dragging = true;
    mouse("mousedown", first);
  }
  if (dragging) mouse("mousemove", now);
});
for (const kind of ["touchend", "touchcancel"]) {
  terminal.addEventListener(kind, (event) => {
    if (!dragging) return;
    dragging = false;
    if (event.cancelable) event.preventDefault();
    mouse("mouseup", event.changedTouches[0]);
  });
}
