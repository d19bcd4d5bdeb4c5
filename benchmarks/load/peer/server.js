// Serves the race on loopback. Games are kept in memory, or in the folder given as an argument.

import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";
import { race } from "./race.js";

const dir = process.argv[2];
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [race], origins: false, db });

// `port` goes to Node's `listen` as it is, which is the only way to name a host.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
const { address, port } = appServer.address();
console.log(`http://${address}:${port}`);
