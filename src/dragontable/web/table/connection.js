/** The table's socket, which comes back by itself. */

const LONGEST_WAIT_MS = 4000;

/**
 * @param {string} tableId
 * @param {string[]} tokens
 * @param {{ message: (data: any) => void, lost: () => void, refused: (why: string) => void }} on
 */
export function connect(tableId, tokens, on, pause = 250) {
  const socket = new WebSocket(
    `${location.origin.replace("http", "ws")}/api/tables/${tableId}/live`,
  );
  let next = Math.min(pause * 2, LONGEST_WAIT_MS);
  socket.onopen = () => socket.send(JSON.stringify({ tokens }));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    next = 250;
    if (!message.error) return on.message(message);
    socket.onclose = null;
    on.refused(message.message);
  };
  socket.onclose = () => {
    on.lost();
    setTimeout(() => connect(tableId, tokens, on, next), next);
  };
}
