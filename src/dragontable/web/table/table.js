/** The page at /t/{id}: the parts that every game shares, around one game's stage. */

import { loadDrawing } from "../games/index.js";
import { seatTokens } from "../lib/device.js";
import { h, mount, patch } from "../lib/dom.js";
import { showTrouble, toast } from "../lib/notices.js";
import { chime, sound, speak } from "../lib/sound.js";
import { bar } from "./bar.js";
import { connect } from "./connection.js";
import { ending } from "./ending.js";
import { Guide } from "./guide.js";
import { keepFocus, listen } from "./input.js";
import { lobby } from "./lobby.js";
import { menu } from "./menu.js";
import { Session } from "./session.js";

/** @import { Drawing, Snapshot } from "../types.js" */

const ANNOUNCEMENTS_KEPT = 20;

/** @param {string} id */
export function openTable(id) {
  const page = mount(h("div", { class: "page" }));
  const tokens = seatTokens(id);
  /** @type {Promise<Session<any, any>> | undefined} */
  let seated;
  connect(id, tokens, {
    /** @param {Snapshot<any, any>} snapshot */
    message(snapshot) {
      const { welcome } = snapshot;
      if (snapshot.token_seats?.includes(null)) toast("A seat here has moved to another device");
      if (!snapshot.view) return patch(page, lobby(id, snapshot.seats));
      if (welcome) {
        seated ??= loadDrawing(welcome.game).then((drawing) =>
          layTable(page, new Session(id, tokens, snapshot, welcome), drawing),
        );
      }
      seated?.then(
        (session) => session.receive(snapshot),
        (error) => showTrouble("The table could not be drawn", error),
      );
    },
    lost() {
      seated?.then((session) => {
        session.connected = false;
        session.redraw();
      });
    },
    refused: (why) => showTrouble("This table cannot be opened", why),
  });
}

/**
 * @param {HTMLElement} page
 * @param {Session<any, any>} session
 * @param {Drawing} drawing
 */
function layTable(page, session, drawing) {
  document.title = `${session.welcome.title} · Dragon Table`;
  page.className = `page table ${session.welcome.game}`;
  const stage = drawing.stage(session);
  const guide = new Guide(session, drawing.lessons);
  const announce = liveRegion();
  let [needed, said] = [stage.needs(), ""];

  session.stage = stage;
  session.redraw = () => {
    patch(page, [
      bar(session, drawing, stage.prompt()),
      guide.draw(),
      h("main", { class: "stage", "data-key": "stage" }, stage.draw()),
      ending(session),
      menu(session, stage.choices()),
    ]);
    keepFocus();
  };
  session.onEvent = (event) => {
    announce(event.text);
    if (event.event === "won") sound("win");
  };
  session.onRest = () => {
    stage.rest?.();
    const { text, seat } = stage.prompt();
    const lesson = guide.teach();
    if (stage.needs() !== null && stage.needs() !== needed) chime();
    if (lesson || (text !== said && (session.asked(seat) || session.view.winner !== null))) {
      announce(`${lesson ?? ""} ${text}`);
      speak(`${lesson ?? ""} ${text}`);
    }
    [needed, said] = [stage.needs(), text];
  };
  listen(page, (key) => stage.press(key));
  return session;
}

/** What a screen reader says as the game goes on. */
function liveRegion() {
  const region = mount(h("div", { class: "unseen", role: "log", "aria-live": "polite" }));
  return (/** @type {string} */ text) => {
    mount(h("p", {}, text), region);
    if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
  };
}
