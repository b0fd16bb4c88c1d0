// Four players on Farkle Tavern, speaking the protocol in docs/programming/protocol.md.

import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';
import { NAMES, Views } from './table.js';

const PRESET = 'marathon'; // the game to 7000
const MOST_OPENING_THROWS = 100;

export async function openTable(port) {
  const views = new Views();
  const sockets = [];
  const ids = [];
  const state = () => views.latest[0].state;

  function command(player, message, watchers) {
    const id = randomUUID();
    sockets[ids.indexOf(player)].send(JSON.stringify({ id, ...message }));
    return views.until((update) => update.cause === id, watchers);
  }

  function play(type, keep) {
    const { waiting_for: [player], step } = state();
    return command(player, { type, keep, step });
  }

  async function prepare() {
    if (['lobby', 'finished'].includes(state().phase)) await command(state().host, { type: 'start' });
    for (let throws = 0; state().phase === 'ordering'; throws++) {
      if (throws === MOST_OPENING_THROWS) throw new Error('the opening die never settled');
      await play('roll');
    }
  }

  for (const [seat, name] of NAMES.entries()) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/v1/ws`);
    socket.on('open', () => socket.send(JSON.stringify({ type: 'hello' })));
    socket.on('error', (error) => views.fail(error.message));
    socket.on('close', () => views.fail('disconnected'));
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      const old = message.seq < views.latest[seat]?.seq;
      if (message.type === 'error') views.fail(message.code);
      else if (['welcome', 'update'].includes(message.type) && !old) views.see(seat, message);
    });
    sockets.push(socket);
    await views.until((message) => message.type === 'welcome', [seat]);
    ids.push(views.latest[seat].player);

    const entry = seat === 0 ? { type: 'create', preset: PRESET } : { type: 'join', room: views.latest[0].room };
    await command(ids[seat], { ...entry, name }, [...sockets.keys()]);
  }
  await prepare();

  return { turn: () => state().turn, play, prepare };
}
