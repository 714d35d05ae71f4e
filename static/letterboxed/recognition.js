// A typed box is in use before the NYT has answered. If it is today's, the page starts on that day's words.
import { memory } from "../memory.js";
import { settled } from "../moves.js";
import { Channel } from "../requests.js";
import { state } from "../state.js";

async function recognise() {
  const reply = await new Channel().send(`/letterboxed/recognised?sides=${encodeURIComponent(state.sides)}`);
  if (!reply.ok || !reply.text) return;
  await settled();
  delete memory.asked?.job; // it was solved from the other list
  location.reload();
}

recognise();
