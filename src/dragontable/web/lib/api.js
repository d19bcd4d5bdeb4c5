/** Requests to the server. Each is safe to repeat, so a lost one is simply sent again. */

const RETRY_MS = [300, 1000, 2500];

export class Refused extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{ token?: string | null, body?: unknown }} options
 * @returns {Promise<any>}
 */
export async function request(method, path, { token, body } = {}) {
  const headers = {
    "Content-Type": "application/json",
    "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-"),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  for (let attempt = 0; ; attempt++) {
    try {
      const response = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(body) });
      const answer = response.status === 204 ? null : await response.json();
      if (response.ok) return answer;
      throw new Refused(answer.error, answer.message);
    } catch (error) {
      if (error instanceof Refused) throw error;
      if (attempt === RETRY_MS.length) {
        throw new Refused("no_answer", "Dragon Table does not answer. Is it still running?");
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[attempt]));
    }
  }
}
