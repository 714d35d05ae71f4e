// Forms that open a puzzle: the reply is another page, or a message in the form.
import { go } from "./links.js";
import { memory } from "./memory.js";
import { settled } from "./moves.js";
import { $, $$, emit, on, parse } from "./page.js";
import { Channel } from "./requests.js";
import { formOf } from "./state.js";

const PREVIEW_PAUSE = 500;
const channel = new Channel();
let previewTimer;

function stopWaiting() {
  clearTimeout(previewTimer);
  channel.drop();
  $$("form[data-waiting]").forEach((form) => form.removeAttribute("data-waiting"));
}

async function bodyOf(form, submitter) {
  const own = [...new FormData(form), ...(submitter?.name ? [[submitter.name, submitter.value]] : [])];
  await settled();
  const body = "withState" in form.dataset ? formOf() : new FormData();
  own.forEach(([name]) => body.delete(name));
  own.forEach((entry) => body.append(...entry));
  return body;
}

async function send(form, url, submitter) {
  const reply = await channel.send(url, bodyOf(form, submitter));
  if (!reply) return null;
  stopWaiting();
  if (reply.redirect) return go(reply.redirect);
  const content = parse(reply.text);
  const fileText = $("template[data-file-text]", content);
  if (fileText && form.elements.text?.id === "text") form.elements.text.value = fileText.content.textContent;
  fileText?.remove();
  $(".message", form).replaceChildren(content);
  emit("replied", null, form);
  return $(".message", form);
}

on("submit", "form[data-opens]", async (form, event) => {
  event.preventDefault();
  stopWaiting();
  form.setAttribute("data-waiting", "");
  $(".message [role=alert]", form)?.remove();
  $(".waiting", form)?.scrollIntoView({ block: "nearest" });
  const message = await send(form, form.getAttribute("action"), event.submitter);
  message?.scrollIntoView({ block: "nearest" });
});

on("input", "[data-preview]", (fields) => {
  stopWaiting();
  previewTimer = setTimeout(send, PREVIEW_PAUSE, fields.closest("form"), fields.dataset.preview);
});

on("click", ".waiting a", stopWaiting);

// What was typed is still there after Reload or Back.
const fields = $$("form[data-opens] :is(input:not([type=hidden], [type=file]), select, textarea)");
const property = (field) => (field.type === "radio" ? "checked" : "value");
if (memory.typed?.length === fields.length) fields.forEach((field, place) => { field[property(field)] = memory.typed[place]; });
document.addEventListener("keeping", () => { memory.typed = fields.map((field) => field[property(field)]); });
