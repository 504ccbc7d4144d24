// The line to this tab's game, which mends itself. The other end is game/ui/web/tabs.py.
const [ENDED, DUPLICATE, FULL] = [4000, 4001, 4002];
// Milliseconds. A cut is noticed within the silence and two pings.
const [PING_EVERY, SILENCE, RETRY_AFTER] = [1000, 5000, 1000];

// The tab's id, and what a new game needs to carry on: its player and its battle.
function stored() {
  try {
    return JSON.parse(sessionStorage.getItem("hexmecha")) ?? {};
  } catch {
    return {};
  }
}

function cover(shown) {
  for (const each of document.querySelectorAll(".cover")) each.hidden = each.id !== shown;
}

export class Connection {
  constructor(terminal, touchy, onState) {
    Object.assign(this, { terminal, touchy, onState, tab: stored() });
    if (!this.tab.id) this.beginAgain();
    this.open();
    setInterval(() => this.check(), PING_EVERY);
  }

  keep(changes) {
    Object.assign(this.tab, changes);
    try {
      sessionStorage.setItem("hexmecha", JSON.stringify(this.tab));
    } catch {
      // With storage forbidden, only a reload forgets the game.
    }
  }

  // A new game process for the same player, at the title screen.
  beginAgain() {
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.keep({ id, memory: { profile: this.tab.memory?.profile } });
  }

  open() {
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    address.search = new URLSearchParams({
      ...this.size(),
      tab: this.tab.id,
      touch: Number(this.touchy),
      memory: JSON.stringify(this.tab.memory),
    });
    this.socket = Object.assign(new WebSocket(address), {
      binaryType: "arraybuffer",
      onopen: () => this.send(["resize", this.size()]),
      onmessage: ({ data }) => this.hear(data),
      onclose: ({ code }) => this.closed(code),
    });
    this.waitingSince = Date.now();
  }

  size() {
    return { width: this.terminal.cols, height: this.terminal.rows };
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  hear(data) {
    this.waitingSince = null;
    if (typeof data !== "string") return this.terminal.write(new Uint8Array(data));
    const [kind, state] = JSON.parse(data);
    if (kind === "there?") this.send(["here", null]);
    if (kind === "state") {
      this.keep({ memory: state.memory });
      this.onState(state);
      cover(null);
    }
  }

  // It counts from a ping and not from the last news, since a hidden tab's timers are slow.
  check() {
    if (!this.socket) return;
    if (this.waitingSince && Date.now() - this.waitingSince > SILENCE) return this.closed();
    this.waitingSince ??= Date.now();
    this.send(["ping", null]);
  }

  closed(code) {
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    if (code === ENDED || code === DUPLICATE) this.beginAgain();
    if (code === DUPLICATE) return this.open();
    cover({ [ENDED]: "closed", [FULL]: "full" }[code] ?? "lost");
    if (code !== ENDED) setTimeout(() => this.open(), RETRY_AFTER);
  }
}
