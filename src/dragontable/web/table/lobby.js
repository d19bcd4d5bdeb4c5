/** A table that still has free seats. */

import { request } from "../lib/api.js";
import { avatar, button } from "../lib/art.js";
import { goToTable, seatTokens } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";

/**
 * @param {string} tableId
 * @param {import("../types.js").Seat[]} seats
 */
export function lobby(tableId, seats) {
  const sitDown = async () => {
    const name = document.querySelector("input")?.value;
    try {
      const { token } = await request("POST", `/tables/${tableId}/seats`, { body: { name } });
      goToTable(tableId, [...seatTokens(tableId), token]);
    } catch (error) {
      toast(error);
    }
  };
  const people = seats.map((seat) =>
    h("li", { class: "row" }, avatar(seat), seat.free ? "A free seat" : seat.name),
  );
  return h(
    "main",
    { class: "centred" },
    h(
      "div",
      { class: "panel" },
      h("h1", {}, "Waiting for players"),
      h("ul", { class: "fields" }, people),
      h("input", {
        type: "text",
        maxlength: 40,
        placeholder: "Your name",
        "aria-label": "Your name",
      }),
      button("person", "Sit down", { class: "primary", onclick: sitDown }),
    ),
  );
}
