// A dice race with about as much state as Water Dragons: roll, then swim a part or take a card.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const PARTS = ["head", "body", "tail"];
const KINDS = ["wave", "current", "shell", "pearl"];
const FINISH = 24;

function legalMoves(G, player) {
  if (G.die === null) return ["roll"];
  const swims = PARTS.filter((part) => G.dragons[player][part] < FINISH);
  const takes = G.die <= G.faceUp.length ? ["take"] : [];
  return [...swims.map((part) => `swim ${part}`), ...takes];
}

function setup({ random }) {
  const cards = Array.from({ length: 40 }, (_, n) => `${KINDS[n % 4]}-${1 + (n % 5)}`);
  const pile = random.Shuffle(cards);
  const dragon = () => ({ head: 2, body: 1, tail: 0 });
  return {
    dragons: [dragon(), dragon()],
    faceUp: pile.splice(0, 4),
    pile,
    discards: [],
    die: null,
  };
}

function roll({ G, random }) {
  if (G.die !== null) return INVALID_MOVE;
  G.die = random.D6();
}

function swim({ G, playerID, events }, part) {
  if (!legalMoves(G, playerID).includes(`swim ${part}`)) return INVALID_MOVE;
  G.dragons[playerID][part] += G.die;
  G.die = null;
  events.endTurn();
}

function take({ G, playerID, events, random }) {
  if (!legalMoves(G, playerID).includes("take")) return INVALID_MOVE;
  const card = G.faceUp[G.die - 1];
  G.dragons[playerID].tail += Number(card.at(-1));
  G.discards.push(card);
  if (G.pile.length === 0) G.pile = random.Shuffle(G.discards.splice(0));
  G.faceUp[G.die - 1] = G.pile.pop();
  G.die = null;
  events.endTurn();
}

function endIf({ G }) {
  const winner = G.dragons.findIndex((dragon) => PARTS.every((part) => dragon[part] >= FINISH));
  return winner < 0 ? undefined : { winner };
}

function playerView({ G, ctx, playerID }) {
  const asked = playerID === ctx.currentPlayer && !ctx.gameover;
  return { ...G, pile: G.pile.length, moves: asked ? legalMoves(G, playerID) : [] };
}

export const race = { name: "race", setup, moves: { roll, swim, take }, endIf, playerView };
