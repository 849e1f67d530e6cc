/** Opening a casual table, and going to it. */

import { connection } from "../net/connection.js";
import { preferences } from "../preferences.js";
import { remember } from "../storage.js";
import { navigate } from "../ui/history.js";
import { attempt } from "../ui/screen.js";

/** The house rules of a table that is opened in a browser. */
export const usualOptions = () => ({
  pace_ms: preferences.paceMs,
  bots_claim: true,
  rest_seconds: null,
  idle_seconds: 300,
  away_seconds: 60,
});

/** Goes to a table that has just been opened, with no question about a name. @param {string} table */
export function goToTable(table) {
  remember("visited", table);
  navigate(`/table/${table}`);
}

/** @param {string | null} bots The level of those in the other seats, if any. @param {string} [system] What the player's side plays. */
export async function openTable(bots, system) {
  const command = { type: "create_table", seat: "S", bots, options: usualOptions(), systems: { ns: system } };
  const reply = await attempt(connection.request(command));
  if (reply) goToTable(reply.table);
}
